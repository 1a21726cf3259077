# Model-written. The family name comes first.
title: Hungarian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{surname/hungarian} {given/hungarian-female}"
  male: "{surname/hungarian} {given/hungarian-male}"
