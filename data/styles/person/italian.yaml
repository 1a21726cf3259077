# Model-written.
title: Italian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/italian-female} {surname/italian}"
  male: "{given/italian-male} {surname/italian}"
