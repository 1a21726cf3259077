# Model-written.
title: Tieflings
keywords: [tiefling, devil, infernal, horned, warlock, half-demon]
examples: [Akrazel, Ashkaris, Azmerith, Belzara, Brisaxa, Calvex, Corvazi, Dravusa, Drezael,
  Evrakis, Ezrakai, Halzeth, Iskaria, Ithrael, Ixara, Jezrakel, Kaldrissa, Kazrielle, Kerrazos,
  Lazrikos, Malvek, Malzira, Mavrikos, Morzael, Nemrazos, Nerazi, Nyzara, Orvaxis, Ozrith, Phaedrix,
  Raszira, Rhazek, Sarzeth, Seraxis, Sevrakos, Skarieth, Tavrix, Thamira, Therzai, Ulzara, Valzeth,
  Vashtiel, Velkaris, Vexara, Xaveris, Zalmora, Zarethi, Zephrax]
