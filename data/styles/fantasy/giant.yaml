# Model-written.
title: Giants
keywords: [giant, frost giant, jotun, titan, goliath]
examples: [Angvald, Bergdra, Bergrund, Bolgrund, Brimvald, Dalgrim, Drangar, Eldvorr, Fjallgrim,
  Fjallhild, Frostvald, Gormund, Grotvor, Grundvar, Gunnvorr, Hallgrund, Haugrim, Hrimgard,
  Hrimhild, Hrungvald, Isgerda, Isgrund, Jarngerd, Jarnvald, Jorvask, Kolbrund, Kraggund, Morgrund,
  Myrkvald, Nordgrim, Ormhild, Ormundr, Rimvald, Skallmund, Skalvor, Skarvald, Steinvorr, Stormund,
  Thrudgard, Thrymgar, Thundvar, Ulfgrund, Vargrund, Vorgrim, Ymgard]
