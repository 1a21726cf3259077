# Model-written.
title: Catfolk
keywords: [catfolk, cat, cat people, feline, lion, beastfolk]
examples: [Ashirra, Chirrah, Darrshi, Farrasi, Hirrash, Ishmarr, Jirrani, Kharri, Kirrah, Lirrash,
  Merrash, Mewani, Miaro, Mirrash, Mrisha, Mrrali, Myrrasi, Nashirr, Nimarra, Nyarra, Orrasha,
  Prrisha, Purrani, Rahzi, Rasheem, Rishaan, Rrasha, Rrukan, Sahrri, Sarrani, Shamirr, Sharrim,
  Shirra, Tarrzi, Tassari, Tirrash, Urrami, Varrisha, Yarrim, Zamirr, Zharri, Zirrah]
