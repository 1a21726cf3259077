# Model-written.
title: Scottish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/scottish-female} {surname/scottish}"
  male: "{given/scottish-male} {surname/scottish}"
