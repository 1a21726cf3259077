# A model-written list of real names.
title: Lithuanian men's names
examples: [Adomas, Aidas, Albinas, Algimantas, Algirdas, Algis, Alvydas, Andrius, Antanas, Arnas,
  Artūras, Arūnas, Audrius, Aurimas, Dainius, Darius, Deividas, Domantas, Dominykas, Donatas,
  Dovydas, Edgaras, Egidijus, Eimantas, Evaldas, Gediminas, Giedrius, Gintaras, Gintautas, Ignas,
  Jokūbas, Jonas, Juozas, Jurgis, Justas, Karolis, Kazys, Kęstutis, Laurynas, Linas, Lukas, Mantas,
  Marius, Martynas, Matas, Mindaugas, Mykolas, Nerijus, Paulius, Petras, Povilas, Pranas, Ramūnas,
  Remigijus, Rimantas, Rokas, Rytis, Saulius, Stasys, Tadas, Tomas, Vaidas, Valdas, Vidmantas,
  Vilius, Vytautas, Šarūnas, Žygimantas]
