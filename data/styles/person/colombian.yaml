# Model-written. The father's surname, then the mother's.
title: Colombian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/colombian-female} {surname/colombian} {surname/colombian}"
  male: "{given/colombian-male} {surname/colombian} {surname/colombian}"
