# Model-written.
title: Australian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/australian-female} {family}"
  male: "{given/australian-male} {family}"
  family:
    style: surname/british
    exclude: "^(begum|bibi|kaur|khatun|singh)$"
