# Model-written.
title: Azerbaijani full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/azerbaijani-female} {slavic}a": 1
    "{given/azerbaijani-female} {either}": 1
  male: "{given/azerbaijani-male} {his}"
  slavic:
    style: surname/azerbaijani
    regex: ".*(ov|ev)"
  either:
    style: surname/azerbaijani
    regex: ".*(zadə|lı|li)"
  his:
    style: surname/azerbaijani
    exclude: "(ova|eva|qızı)$"
