# Model-written.
title: Bulgarian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/bulgarian-female} {family}а"
  male: "{given/bulgarian-male} {family}"
  family:
    style: surname/bulgarian
    regex: ".*(ов|ев)"
