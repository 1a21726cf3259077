# Model-written.
title: Macedonian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/macedonian-female} {hers}"
  male: "{given/macedonian-male} {his}"
  hers:
    style: surname/macedonian-female
    regex: ".*(ова|ева|ска)"
  his:
    style: surname/macedonian
    regex: ".*(ов|ев|ски)"
