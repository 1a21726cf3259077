# Model-written.
title: Kazakh full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/kazakh-female} {hers}"
  male: "{given/kazakh-male} {his}"
  hers:
    style: surname/kazakh-female
    regex: ".*(ова|ева|ина)"
  his:
    style: surname/kazakh
    regex: ".*(ов|ев|ин)"
