# Model-written. The second name is mostly the father's.
title: Hausa full names
keywords: [nigerian, nigeria, fulani]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/hausa-female} {surname/hausa}"
  male: "{given/hausa-male} {surname/hausa}"
