# Model-written.
title: Car makers
keywords: [car, automobile, vehicle, motor]
examples: [Aldera, Belmaro, Borelli, Brenner, Calvera, Castano, Corvane, Dalmor, Darrow, Elvaro,
  Falkner, Ferrano, Galvani, Halden, Hayato, Ionara, Kazuma, Kestra, Korvan, Lancero, Lorenta,
  Marenzi, Meridan, Montaro, Norvik, Novara, Orsini, Palmero, Ravello, Renzo, Rivano, Solara,
  Sorano, Stratton, Takumi, Torvane, Tremont, Valdora, Vantor, Velano, Veritas, Volero, Westmark,
  Zanetti, Zendara]
