# Model-written. A surname in -eva is a woman's.
title: Georgian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/georgian-female} {surname/georgian}"
  male: "{given/georgian-male} {his}"
  his:
    style: surname/georgian
    exclude: "ევა$"
