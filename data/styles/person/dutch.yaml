# Model-written.
title: Dutch full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/dutch-female} {surname/dutch}"
  male: "{given/dutch-male} {surname/dutch}"
