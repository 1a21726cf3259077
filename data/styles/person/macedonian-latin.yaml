# Model-written.
title: Macedonian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/macedonian-female-latin} {hers}"
  male: "{given/macedonian-male-latin} {his}"
  hers:
    style: surname/macedonian-female-latin
    regex: ".*(ova|eva|ska)"
  his:
    style: surname/macedonian-latin
    regex: ".*(ov|ev|ski)"
