# Model-written.
title: French full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/french-female} {surname/french}"
  male: "{given/french-male} {surname/french}"
