# Model-written. The family name comes first.
title: Vietnamese full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{surname/vietnamese} {given/vietnamese-female}"
  male: "{surname/vietnamese} {given/vietnamese-male}"
