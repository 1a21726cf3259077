# Model-written.
title: Walloon full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/walloon-female} {surname/walloon}"
  male: "{given/walloon-male} {surname/walloon}"
