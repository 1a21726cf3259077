# Model-written.
title: American full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/american-female} {surname/american}"
  male: "{given/american-male} {surname/american}"
