# Model-written.
title: Thai full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/thai-female-latin} {surname/thai-latin}"
  male: "{given/thai-male-latin} {surname/thai-latin}"
