# Model-written.
title: Irish Gaelic men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/irish-gaelic
    regex: "(ó|mac) .*"
    exclude: "^ó [bcdfgmpst]h"
