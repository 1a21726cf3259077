# Model-written.
title: Latvian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/latvian-female} {hers}"
  male: "{given/latvian-male} {his}"
  hers:
    style: surname/latvian-female
    regex: ".*[ae]"
  his:
    style: surname/latvian
    regex: ".*[sš]"
