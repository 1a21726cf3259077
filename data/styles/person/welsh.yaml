# Model-written.
title: Welsh full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/welsh-female} {surname/welsh}"
  male: "{given/welsh-male} {surname/welsh}"
