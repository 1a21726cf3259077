# Model-written.
title: Greek full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/greek-female} {hers}"
  male: "{given/greek-male} {his}"
  hers:
    style: surname/greek-female
    regex: ".*([ηήαά]|ο[υύ])"
  his:
    style: surname/greek
    regex: ".*ς"
