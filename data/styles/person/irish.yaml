# Model-written. In English a surname is the same for all. In Irish, Ó and Mac are a man's.
title: Irish full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/irish-female} {english}": 3
    "{person/irish-gaelic-female}": 1
  male:
    "{given/irish-male} {english}": 3
    "{person/irish-gaelic-male}": 1
  english:
    style: surname/irish
    exclude: "[ áéíóú]|^(mac|[bcfgmp]h)|gh$|^ruairc"
