# Model-written.
title: Croatian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/croatian-female} {surname/croatian}"
  male: "{given/croatian-male} {surname/croatian}"
