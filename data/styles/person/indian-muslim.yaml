# Model-written.
title: Indian Muslim full names
keywords: [india, urdu]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/indian-muslim-female} {surname/indian-muslim}"
  male: "{given/indian-muslim-male} {surname/indian-muslim}"
