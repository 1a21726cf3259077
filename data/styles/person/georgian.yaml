# Model-written.
title: Georgian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/georgian-female} {surname/georgian}"
  male: "{given/georgian-male} {surname/georgian}"
