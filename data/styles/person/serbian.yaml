# Model-written.
title: Serbian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/serbian-female} {surname/serbian}"
  male: "{given/serbian-male} {surname/serbian}"
