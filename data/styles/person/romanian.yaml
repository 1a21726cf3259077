# Model-written.
title: Romanian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/romanian-female} {surname/romanian}"
  male: "{given/romanian-male} {surname/romanian}"
