# Model-written.
title: Uzbek men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/uzbek
    regex: ".*(ov|ev)"
