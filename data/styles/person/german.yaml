# Model-written.
title: German full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/german-female} {surname/german}"
  male: "{given/german-male} {surname/german}"
