# Model-written.
title: Slovene full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/slovene-female} {surname/slovene}"
  male: "{given/slovene-male} {surname/slovene}"
