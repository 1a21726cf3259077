# Model-written. The weights are rough shares of the population.
title: South African full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{person/zulu-female}": 30
    "{person/sotho-female}": 29
    "{person/xhosa-female}": 19
    "{person/afrikaans-female}": 16
    "{person/tsonga-female}": 6
  male:
    "{person/zulu-male}": 30
    "{person/sotho-male}": 29
    "{person/xhosa-male}": 19
    "{person/afrikaans-male}": 16
    "{person/tsonga-male}": 6
