# Model-written.
title: Norwegian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/norwegian-female} {family}"
  male: "{given/norwegian-male} {family}"
  family:
    style: surname/norwegian
    exclude: "d[ao]tter$"
