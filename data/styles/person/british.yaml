# Model-written.
title: British full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/british-female} {family}"
  male: "{given/british-male} {family}"
  family:
    style: surname/british
    exclude: "^(begum|bibi|kaur|khatun|singh)$"
