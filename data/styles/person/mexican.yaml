# Model-written. The father's surname, then the mother's.
title: Mexican full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/mexican-female} {surname/mexican} {surname/mexican}"
  male: "{given/mexican-male} {surname/mexican} {surname/mexican}"
