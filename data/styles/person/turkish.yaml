# Model-written.
title: Turkish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/turkish-female} {surname/turkish}"
  male: "{given/turkish-male} {surname/turkish}"
