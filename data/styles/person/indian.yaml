# Model-written. Names that belong to one sex are no surnames here.
title: Indian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/indian-female} {family}"
  male: "{given/indian-male} {family}"
  family:
    style: surname/indian
    exclude: "^(kaur|devi|kumari|begum|bano|bai|singh|kumar)$"
