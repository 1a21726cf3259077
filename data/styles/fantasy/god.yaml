# Model-written.
title: Invented gods
keywords: [god, goddess, deity, pantheon, divine, made up]
examples: [Ammuneth, Anumeth, Ashuran, Aurathis, Auronath, Belmora, Demerath, Dravenna, Ekkuran,
  Ennuvar, Erethun, Eshmara, Halmoth, Haluna, Ilmaru, Ishkara, Ithuna, Kaldaru, Korvath, Lumeth,
  Marethis, Maruth, Morrathu, Nammura, Oromath, Orunath, Oshara, Pelarun, Qadesha, Rhazun, Serathun,
  Solmara, Sulameth, Tethrun, Thalmora, Tiamura, Ulmoth, Urumeth, Vaelun, Velthara, Vorunth, Yshara,
  Zerathis, Zoranth]
