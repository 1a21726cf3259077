# Model-written.
title: Ibibio and Efik full names
keywords: [nigerian, nigeria, efik]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/ibibio-female} {surname/ibibio}"
  male: "{given/ibibio-male} {surname/ibibio}"
