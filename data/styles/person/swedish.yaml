# Model-written. Medieval spellings are left out.
title: Swedish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{hers} {family}"
  male: "{his} {family}"
  hers:
    style: given/swedish-female
    exclude: "[æøðþ]|dh|gh|ff|th|w|ii"
  his:
    style: given/swedish-male
    exclude: "[æøðþ]|dh|gh|ff|th|w|ii"
  family:
    style: surname/swedish
    exclude: "dotter$"
