# Model-written.
title: Lithuanian men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/lithuanian
    regex: ".*(as|is|ys|us)"
