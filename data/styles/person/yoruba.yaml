# Model-written.
title: Yoruba full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/yoruba-female} {surname/yoruba}"
  male: "{given/yoruba-male} {surname/yoruba}"
