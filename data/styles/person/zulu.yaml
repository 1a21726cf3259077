# Model-written.
title: Zulu full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/zulu-female} {surname/zulu}"
  male: "{given/zulu-male} {surname/zulu}"
