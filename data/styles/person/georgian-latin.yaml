# Model-written.
title: Georgian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/georgian-female-latin} {surname/georgian-latin}"
  male: "{given/georgian-male-latin} {surname/georgian-latin}"
