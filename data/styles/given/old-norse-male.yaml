# A model-written list of real names.
title: Old Norse men's names
examples: [Agnarr, Ari, Arnbjörn, Arnórr, Atli, Bersi, Bjarni, Björn, Bolli, Brandr, Bárðr, Böðvarr,
  Egill, Einarr, Eiríkr, Erlendr, Erlingr, Eyjólfr, Eysteinn, Eyvindr, Finnr, Flosi, Flóki,
  Geirmundr, Gizurr, Grettir, Grímr, Gunnarr, Gunnlaugr, Guðmundr, Gísli, Halldórr, Hallr, Haraldr,
  Haukr, Helgi, Hjalti, Hrafn, Hróarr, Hrólfr, Hákon, Hálfdan, Illugi, Ingjaldr, Ingólfr, Ketill,
  Kjartan, Knútr, Kolbeinn, Kári, Leifr, Njáll, Oddr, Ormr, Ragnarr, Rögnvaldr, Sigmundr, Sigurðr,
  Skúli, Snorri, Steinarr, Sveinn, Tryggvi, Vésteinn, Án, Ásbjörn, Ásgeirr, Ásmundr, Ívarr, Óláfr,
  Úlfr, Þorfinnr, Þorgeirr, Þorkell, Þorsteinn, Þórðr, Þórólfr]
