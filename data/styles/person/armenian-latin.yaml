# Model-written.
title: Armenian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/armenian-female-latin} {surname/armenian-latin}"
  male: "{given/armenian-male-latin} {surname/armenian-latin}"
