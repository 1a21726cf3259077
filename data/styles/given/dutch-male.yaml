# Model-written. The base invents better from these typical names than from the whole list.
title: Dutch men's names
examples: [Joost, Sjoerd, Thijs, Gijs, Wouter, Maarten, Jeroen, Bram, Koen, Daan, Teun, Stijn, Luuk,
  Joris, Arjan, Sietse, Klaas, Geert, Kees, Jaap, Wiebe, Douwe, Floris, Martijn, Pepijn, Roelof,
  Harmen, Tjeerd, Matthijs, Reinout, Bastiaan, Evert, Freek, Hidde, Jelle, Krijn, Menno, Rutger,
  Siebe, Wessel, Jurriaan]
