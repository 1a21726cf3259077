# Model-written.
title: Sotho and Tswana full names
keywords: [south african, south africa, tswana, lesotho, botswana, pedi]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/sotho-female} {surname/sotho}"
  male: "{given/sotho-male} {surname/sotho}"
