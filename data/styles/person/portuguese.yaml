# Model-written. The mother's surname, then the father's.
title: Portuguese full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/portuguese-female} {family} {family}"
  male: "{given/portuguese-male} {family} {family}"
  family:
    style: surname/portuguese
    exclude: "^(filho|neto|júnior|junior|sobrinho)$"
