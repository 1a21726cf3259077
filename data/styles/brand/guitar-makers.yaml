# Model-written.
title: Guitar makers
keywords: [guitar, luthier, instrument]
templates:
  "{words/family} {maker}": 4
  "{words/head}{end} {maker}": 4
  "{words/colour} {words/bird,words/tree} {maker}": 3
  "{words/family} & {words/family} {maker}": 2
  "{words/hunter,words/weather} {maker}": 2
  "{words/slick} {words/bird} {maker}": 2
parts:
  maker: [Guitars, Instruments, Custom Guitars, Guitar Works, Acoustics, Strings, Lutherie]
  end: [tone, wood, song, string, wing, bridge, note]
