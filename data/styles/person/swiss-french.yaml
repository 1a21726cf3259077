# Model-written.
title: Swiss French full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/swiss-french-female} {surname/swiss-french}"
  male: "{given/swiss-french-male} {surname/swiss-french}"
