# Model-written.
title: Thai full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/thai-female} {surname/thai}"
  male: "{given/thai-male} {surname/thai}"
