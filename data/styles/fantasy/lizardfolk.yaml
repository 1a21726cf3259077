# Model-written.
title: Lizardfolk
keywords: [lizardfolk, lizardman, lizard, reptile, snake, swamp, saurian]
examples: [Akkess, Assurak, Chassk, Drassith, Essketh, Gessuk, Hassara, Hessik, Hisska, Issara,
  Ithussk, Ixassa, Jassik, Kessuth, Korassk, Krassuth, Lisseth, Massok, Nessith, Orussk, Ossith,
  Rassuth, Ressk, Sathiss, Sessrak, Shalassk, Shussa, Sithrass, Skassith, Sorrissk, Sselith,
  Sszarak, Thassk, Thessuk, Thulassa, Tussara, Ulessk, Ussketh, Vassith, Vessrak, Xassith, Yessuk,
  Zassk, Zhessa]
