# Model-written.
title: Robots
keywords: [robot, android, droid, ai, machine, cyborg, mech, computer, automaton]
templates:
  "{name}": 3
  "{name}-{number}": 1
examples: [Actuon, Axon, Boltan, Bytron, Cobalt, Cogsley, Cyron, Diodon, Dynamo, Electron, Ferrix,
  Fluxon, Gearon, Gyron, Helion, Hexatron, Ionix, Jolton, Kilobot, Kinetix, Logix, Lumex, Magnex,
  Mechton, Modulon, Nanox, Nixel, Ohmix, Optron, Orbitron, Pistron, Pulsar, Quantix, Radix, Relayon,
  Servon, Tekton, Torquon, Unitron, Vectron, Voltix, Wattron, Weldon, Xenix, Zentron, Zircon]
parts:
  number: [2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 40, 64, 88, 300, 900]
