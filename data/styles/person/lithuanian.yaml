# Model-written.
title: Lithuanian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/lithuanian-female} {hers}"
  male: "{given/lithuanian-male} {his}"
  hers:
    style: surname/lithuanian-female
    regex: ".*(aitė|ytė|utė|ūtė|ienė)"
  his:
    style: surname/lithuanian
    regex: ".*(as|is|ys|us)"
