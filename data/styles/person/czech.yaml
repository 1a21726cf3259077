# Model-written.
title: Czech full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/czech-female} {hers}"
  male: "{given/czech-male} {his}"
  hers:
    style: surname/czech-female
    regex: ".*á"
  his:
    style: surname/czech
    exclude: "(á|ova)$"
