# Model-written.
title: Kannada full names
keywords: [indian, india, karnataka, south indian]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/kannada-female} {surname/kannada}"
  male: "{given/kannada-male} {surname/kannada}"
