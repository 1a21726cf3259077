# Model-written. The family name comes first.
title: Korean full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{surname/korean-latin} {given/korean-female-latin}"
  male: "{surname/korean-latin} {given/korean-male-latin}"
