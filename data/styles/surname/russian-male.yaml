# Model-written.
title: Russian men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/russian
    regex: ".*(ов|ев|ёв|ин|ын|ий|ой)"
