# Model-written.
title: Bulgarian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/bulgarian-female-latin} {family}a"
  male: "{given/bulgarian-male-latin} {family}"
  family:
    style: surname/bulgarian-latin
    regex: ".*(ov|ev)"
