# Model-written.
title: Québécois full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/quebec-female} {surname/quebec}"
  male: "{given/quebec-male} {surname/quebec}"
