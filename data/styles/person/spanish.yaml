# Model-written. The father's surname, then the mother's.
title: Spanish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/spanish-female} {surname/spanish} {surname/spanish}"
  male: "{given/spanish-male} {surname/spanish} {surname/spanish}"
