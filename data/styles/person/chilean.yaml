# Model-written. The father's surname, then the mother's.
title: Chilean full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/chilean-female} {surname/chilean} {surname/chilean}"
  male: "{given/chilean-male} {surname/chilean} {surname/chilean}"
