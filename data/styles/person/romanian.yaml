# Model-written. A surname in -ova is a woman's.
title: Romanian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/romanian-female} {surname/romanian}"
  male: "{given/romanian-male} {his}"
  his:
    style: surname/romanian
    exclude: "ova$"
