# Model-written. A baptismal name, a name of their own people, or both; and the father's name.
title: Kikuyu full names
keywords: [kenyan, kenya]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/kenyan-christian-female} {given/kikuyu-female} {surname/kikuyu}": 1
    "{given/kenyan-christian-female} {surname/kikuyu}": 1
    "{given/kikuyu-female} {surname/kikuyu}": 0.5
  male:
    "{given/kenyan-christian-male} {given/kikuyu-male} {surname/kikuyu}": 1
    "{given/kenyan-christian-male} {surname/kikuyu}": 1
    "{given/kikuyu-male} {surname/kikuyu}": 0.5
