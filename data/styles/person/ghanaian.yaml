# Model-written.
title: Ghanaian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/ghanaian-female} {surname/ghanaian}"
  male: "{given/ghanaian-male} {surname/ghanaian}"
