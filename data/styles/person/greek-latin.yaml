# Model-written.
title: Greek full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/greek-female-latin} {hers}"
  male: "{given/greek-male-latin} {his}"
  hers:
    style: surname/greek-female-latin
    regex: ".*(i|a|ou)"
  his:
    style: surname/greek-latin
    regex: ".*s"
