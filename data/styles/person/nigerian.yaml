# Model-written. The weights are rough shares of the population.
title: Nigerian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{person/hausa-female}": 38
    "{person/yoruba-female}": 28
    "{person/igbo-female}": 26
    "{person/ibibio-female}": 8
  male:
    "{person/hausa-male}": 38
    "{person/yoruba-male}": 28
    "{person/igbo-male}": 26
    "{person/ibibio-male}": 8
