# Model-written.
title: Māori full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/maori-female} {surname/maori}"
  male: "{given/maori-male} {surname/maori}"
