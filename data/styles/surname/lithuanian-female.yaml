# A model-written list of real names.
title: Lithuanian women's surnames
examples: [Adomaitienė, Adomaitytė, Balčiūnaitė, Balčiūnienė, Baranauskaitė, Baranauskienė,
  Bielskienė, Bielskytė, Butkienė, Butkutė, Dambrauskaitė, Dambrauskienė, Gudaitienė, Gudaitytė,
  Ivanauskaitė, Ivanauskienė, Jankauskaitė, Jankauskienė, Jankūnaitė, Jankūnienė, Jonaitienė,
  Jonaitytė, Juškaitė, Juškienė, Kairienė, Kairytė, Kaminskaitė, Kaminskienė, Kavaliauskaitė,
  Kavaliauskienė, Kazlauskaitė, Kazlauskienė, Kučinskaitė, Kučinskienė, Laurinavičienė,
  Laurinavičiūtė, Lukoševičienė, Lukoševičiūtė, Marcinkevičienė, Marcinkevičiūtė, Mačiulienė,
  Mačiulytė, Mažeikaitė, Mažeikienė, Mikalauskaitė, Mikalauskienė, Mockienė, Mockutė, Morkūnaitė,
  Morkūnienė, Navickaitė, Navickienė, Norkienė, Norkutė, Paulauskaitė, Paulauskienė, Petkevičienė,
  Petkevičiūtė, Petraitienė, Petraitytė, Petrauskaitė, Petrauskienė, Pocienė, Pociūtė,
  Ramanauskaitė, Ramanauskienė, Rimkienė, Rimkutė, Rutkauskaitė, Rutkauskienė, Sabonienė, Sabonytė,
  Sadauskaitė, Sadauskienė, Sakalauskaitė, Sakalauskienė, Savickaitė, Savickienė, Stankevičienė,
  Stankevičiūtė, Stankienė, Stankutė, Stonkienė, Stonkutė, Urbonaitė, Urbonienė, Vaitkienė,
  Vaitkutė, Valaitienė, Valaitytė, Vasiliauskaitė, Vasiliauskienė, Venckienė, Venckutė, Vilkaitė,
  Vilkienė, Vyšniauskaitė, Vyšniauskienė, Černiauskaitė, Černiauskienė, Šimkienė, Šimkutė,
  Žemaitienė, Žemaitytė, Žilinskaitė, Žilinskienė, Žukauskaitė, Žukauskienė]
