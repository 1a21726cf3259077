# Model-written.
title: Flemish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/flemish-female} {surname/flemish}"
  male: "{given/flemish-male} {surname/flemish}"
