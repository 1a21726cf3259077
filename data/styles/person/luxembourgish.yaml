# Model-written.
title: Luxembourgish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/luxembourgish-female} {surname/luxembourgish}"
  male: "{given/luxembourgish-male} {surname/luxembourgish}"
