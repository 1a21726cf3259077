# Model-written. A baptismal name, often a name of their own people, and the father's name.
title: Kikuyu full names
keywords: [kenyan, kenya]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/kenyan-christian-female} {given/kikuyu-female} {surname/kikuyu}": 1
    "{given/kenyan-christian-female} {surname/kikuyu}": 1
  male:
    "{given/kenyan-christian-male} {given/kikuyu-male} {surname/kikuyu}": 1
    "{given/kenyan-christian-male} {surname/kikuyu}": 1
