# Model-written.
title: Old Norse full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/old-norse-female} {hers}"
  male: "{given/old-norse-male} {his}"
  hers:
    style: surname/old-norse-female
    regex: ".*dóttir"
  his:
    style: surname/old-norse
    regex: ".*son"
