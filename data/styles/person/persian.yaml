# Model-written.
title: Persian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/persian-female} {surname/persian}"
  male: "{given/persian-male} {surname/persian}"
