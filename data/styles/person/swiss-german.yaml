# Model-written.
title: Swiss German full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/swiss-german-female} {surname/swiss-german}"
  male: "{given/swiss-german-male} {surname/swiss-german}"
