# Model-written.
title: Kazakh men's surnames in Latin letters
templates: ["{his}"]
parts:
  his:
    style: surname/kazakh-latin
    regex: ".*(ov|ev|in)"
