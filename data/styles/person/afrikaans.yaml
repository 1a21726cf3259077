# Model-written.
title: Afrikaans full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/afrikaans-female} {surname/afrikaans}"
  male: "{given/afrikaans-male} {surname/afrikaans}"
