# Model-written.
title: New Zealand full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/new-zealand-female} {surname/new-zealand}"
  male: "{given/new-zealand-male} {surname/new-zealand}"
