# Model-written.
title: Pakistani full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/pakistani-female} {surname/pakistani}"
  male: "{given/pakistani-male} {surname/pakistani}"
