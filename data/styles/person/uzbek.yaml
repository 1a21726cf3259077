# Model-written.
title: Uzbek full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/uzbek-female} {hers}"
  male: "{given/uzbek-male} {his}"
  hers:
    style: surname/uzbek-female
    regex: ".*(ova|eva)"
  his:
    style: surname/uzbek
    regex: ".*(ov|ev)"
