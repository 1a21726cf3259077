# Model-written. A surname in -eva is a woman's.
title: Georgian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/georgian-female-latin} {surname/georgian-latin}"
  male: "{given/georgian-male-latin} {his}"
  his:
    style: surname/georgian-latin
    exclude: "eva$"
