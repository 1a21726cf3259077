# Model-written.
title: Argentine full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/argentine-female} {surname/argentine}"
  male: "{given/argentine-male} {surname/argentine}"
