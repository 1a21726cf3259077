# Model-written.
title: Icelandic full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/icelandic-female} {hers}"
  male: "{given/icelandic-male} {his}"
  hers:
    style: surname/icelandic-female
    regex: ".*dóttir"
  his:
    style: surname/icelandic
    regex: ".*son"
