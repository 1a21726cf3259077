# Model-written.
title: Senegalese full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/senegalese-female} {surname/senegalese}"
  male: "{given/senegalese-male} {surname/senegalese}"
