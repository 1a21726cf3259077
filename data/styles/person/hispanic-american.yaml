# Model-written.
title: Hispanic American full names
keywords: [hispanic, latino, latina, chicano, chicana, mexican american]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/hispanic-american-female} {surname/hispanic-american}"
  male: "{given/hispanic-american-male} {surname/hispanic-american}"
