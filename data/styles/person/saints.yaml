# Model-written.
title: Saints
keywords: [saint, holy, martyr, church, religious, cleric, monk]
templates:
  "Saint {words/forename} of {words/head}{words/settlement}": 4
  "Saint {words/forename} the {holy}": 4
  "Blessed {words/forename} of {words/head}{words/settlement}": 2
  "Saint {words/forename} of the {sign}": 2
  "Blessed {words/forename} the {holy}": 1
parts:
  holy: [Almsgiver, Anchorite, Barefoot, Blind, Confessor, Elder, Gentle, Good, Healer, Hermit,
    Humble, Just, Martyr, Meek, Merciful, Penitent, Pilgrim, Poor, Pure, Shepherd, Silent, Simple,
    Steadfast, Wise, Wonderworker, Younger]
  sign: [Bees, Bells, Cave, Cross, Desert, Fens, Isles, Lamp, Lilies, Mountain, Roses, Springs,
    Thorns, Tower, Well, Wheel]
