# Model-written.
title: Arabic full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/arabic-female} {surname/arabic}"
  male: "{given/arabic-male} {surname/arabic}"
