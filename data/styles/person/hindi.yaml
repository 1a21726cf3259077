# Model-written.
title: North Indian full names
keywords: [indian, india, north indian, hindu]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/hindi-female-latin} {surname/hindi-latin}"
  male: "{given/hindi-male-latin} {surname/hindi-latin}"
