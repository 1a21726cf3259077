# Model-written.
title: Hawaiian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/hawaiian-female} {surname/hawaiian}"
  male: "{given/hawaiian-male} {surname/hawaiian}"
