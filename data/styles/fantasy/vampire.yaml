# Model-written.
title: Vampires
keywords: [vampire, undead, gothic, count, countess, necromancer]
examples: [Amarante, Anastor, Belisar, Carmelis, Casimar, Corvina, Cosmira, Desdemar, Dragomira,
  Drusiane, Emerane, Evandor, Isolvar, Ladislav, Lazarev, Lucivane, Lucrezar, Ludovar, Lysandor,
  Malachar, Marcellin, Mordessa, Morgaine, Morvena, Nikolaj, Nocturna, Ossiana, Ottokar, Radovane,
  Raduval, Ravenna, Selvane, Seraphane, Sorinel, Theodrane, Tiberian, Valdemir, Valerian, Valeska,
  Vasilica, Vespera, Vesperin, Viorela, Voriana, Zoravel]
