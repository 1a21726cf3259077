# Model-written.
title: Danish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/danish-female} {family}"
  male: "{given/danish-male} {family}"
  family:
    style: surname/danish
    exclude: "d[ao]tter$"
