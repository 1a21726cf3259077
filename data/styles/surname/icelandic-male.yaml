# Model-written.
title: Icelandic men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/icelandic
    regex: ".*son"
