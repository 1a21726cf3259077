# Model-written. The weights are rough shares of the population.
title: Kenyan full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{person/kikuyu-female}": 22
    "{person/luhya-female}": 18
    "{person/kalenjin-female}": 17
    "{person/luo-female}": 14
    "{person/kamba-female}": 13
    "{person/swahili-female}": 8
    "{person/somali-female}": 4
  male:
    "{person/kikuyu-male}": 22
    "{person/luhya-male}": 18
    "{person/kalenjin-male}": 17
    "{person/luo-male}": 14
    "{person/kamba-male}": 13
    "{person/swahili-male}": 8
    "{person/somali-male}": 4
