# Model-written.
title: Slovak men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/slovak
    exclude: "(á|ova)$"
