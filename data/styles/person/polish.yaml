# Model-written. Only surnames that are adjectives change.
title: Polish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/polish-female} {hers}": 2
    "{given/polish-female} {either}": 3
  male: "{given/polish-male} {his}"
  hers:
    style: surname/polish-female
    regex: ".*(ska|cka|dzka)"
  either:
    style: surname/polish
    exclude: "([iy]|ska|cka|dzka)$"
  his:
    style: surname/polish
    exclude: "(ska|cka|dzka|owa|ówna)$"
