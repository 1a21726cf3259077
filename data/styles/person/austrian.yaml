# Model-written.
title: Austrian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/austrian-female} {surname/austrian}"
  male: "{given/austrian-male} {surname/austrian}"
