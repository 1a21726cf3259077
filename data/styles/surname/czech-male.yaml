# Model-written.
title: Czech men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/czech
    exclude: "(á|ova)$"
