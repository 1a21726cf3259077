# Model-written. The family name comes first.
title: Japanese full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{surname/japanese} {given/japanese-female}"
  male: "{surname/japanese} {given/japanese-male}"
