# Model-written. The weights are rough shares of the population.
title: Indian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{person/hindi-female}": 38
    "{person/indian-muslim-female}": 14
    "{person/bengali-female}": 8
    "{person/marathi-female}": 8
    "{person/telugu-female}": 8
    "{person/tamil-female}": 7
    "{person/gujarati-female}": 6
    "{person/kannada-female}": 5
    "{person/malayali-female}": 3
    "{person/sikh-female}": 3
  male:
    "{person/hindi-male}": 38
    "{person/indian-muslim-male}": 14
    "{person/bengali-male}": 8
    "{person/marathi-male}": 8
    "{person/telugu-male}": 8
    "{person/tamil-male}": 7
    "{person/gujarati-male}": 6
    "{person/kannada-male}": 5
    "{person/malayali-male}": 3
    "{person/sikh-male}": 3
