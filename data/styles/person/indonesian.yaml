# Model-written. A second name often tells the sex.
title: Indonesian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/indonesian-female} {hers}"
  male: "{given/indonesian-male} {his}"
  hers:
    style: surname/indonesian
    regex: ".*(ati|anti|ani|tiwi|uti|sari|putri|ini|aya)"
  his:
    style: surname/indonesian
    regex: ".*(o|an|syah|in|putra|aya)"
