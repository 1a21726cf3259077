# Model-written.
title: Kazakh full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/kazakh-female-latin} {hers}"
  male: "{given/kazakh-male-latin} {his}"
  hers:
    style: surname/kazakh-female-latin
    regex: ".*(ova|eva|ina)"
  his:
    style: surname/kazakh-latin
    regex: ".*(ov|ev|in)"
