# Model-written. The family name comes first.
title: Japanese full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{surname/japanese-han} {given/japanese-female-han}"
  male: "{surname/japanese-han} {given/japanese-male-han}"
