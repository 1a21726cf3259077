# Model-written.
title: Finnish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/finnish-female} {surname/finnish}"
  male: "{given/finnish-male} {surname/finnish}"
