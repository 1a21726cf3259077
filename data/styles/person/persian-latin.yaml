# Model-written.
title: Persian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/persian-female-latin} {surname/persian-latin}"
  male: "{given/persian-male-latin} {surname/persian-latin}"
