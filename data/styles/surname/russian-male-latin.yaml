# Model-written.
title: Russian men's surnames in Latin letters
templates: ["{his}"]
parts:
  his:
    style: surname/russian-latin
    regex: ".*(ov|ev|in|yn|iy|oy)"
