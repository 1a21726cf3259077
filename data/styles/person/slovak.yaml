# Model-written.
title: Slovak full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/slovak-female} {hers}"
  male: "{given/slovak-male} {his}"
  hers:
    style: surname/slovak-female
    regex: ".*á"
  his:
    style: surname/slovak
    exclude: "(á|ova)$"
