# Model-written.
title: Macedonian men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/macedonian
    regex: ".*(ов|ев|ски)"
