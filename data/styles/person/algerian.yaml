# Model-written.
title: Algerian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/algerian-female} {surname/algerian}"
  male: "{given/algerian-male} {surname/algerian}"
