# Model-written. The mother's surname, then the father's.
title: Brazilian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/brazilian-female} {family} {family}"
  male: "{given/brazilian-male} {family} {family}"
  family:
    style: surname/brazilian
    exclude: "^(filho|neto|júnior|junior|sobrinho)$"
