# Model-written.
title: Armenian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/armenian-female} {surname/armenian}"
  male: "{given/armenian-male} {surname/armenian}"
