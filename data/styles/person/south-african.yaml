# Model-written.
title: South African full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/south-african-female} {surname/south-african}"
  male: "{given/south-african-male} {surname/south-african}"
