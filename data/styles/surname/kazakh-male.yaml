# Model-written.
title: Kazakh men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/kazakh
    regex: ".*(ов|ев|ин)"
