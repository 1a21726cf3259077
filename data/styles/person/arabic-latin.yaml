# Model-written.
title: Arabic full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/arabic-female-latin} {surname/arabic-latin}"
  male: "{given/arabic-male-latin} {surname/arabic-latin}"
