# Model-written.
title: Irish Gaelic full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/irish-gaelic-female} {hers}"
  male: "{given/irish-gaelic-male} {his}"
  hers:
    style: surname/irish-gaelic-female
    regex: "(ní|nic) ([bcdfgmpst]h|[aeiouáéíóúlnr]|s[cmpt]).*|nic [cg].*"
  his:
    style: surname/irish-gaelic
    regex: "(ó|mac) .*"
    exclude: "^ó [bcdfgmpst]h"
