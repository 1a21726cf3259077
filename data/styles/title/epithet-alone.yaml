# Model-written. To follow a given name.
title: Epithets alone
keywords: [epithet, byname, nickname]
templates:
  "the {words/trait}": 7
  "the {words/trade}": 1
  "{words/hardy}{part}": 3
  "of the {words/number} {words/relic}s": 1
parts:
  part: [arm, axe, beard, blade, bow, brow, cloak, eye, fist, foot, hair, hand, heart, helm, shield,
    spear, tongue, tooth]
