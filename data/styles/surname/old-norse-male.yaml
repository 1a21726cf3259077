# Model-written.
title: Old Norse men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/old-norse
    regex: ".*son"
