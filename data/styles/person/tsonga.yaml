# Model-written.
title: Tsonga full names
keywords: [south african, south africa, shangaan]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/tsonga-female} {surname/tsonga}"
  male: "{given/tsonga-male} {surname/tsonga}"
