# Model-written.
title: Hebrew full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/hebrew-female-latin} {surname/hebrew-latin}"
  male: "{given/hebrew-male-latin} {surname/hebrew-latin}"
