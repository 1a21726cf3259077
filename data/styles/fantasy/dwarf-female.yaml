# Model-written.
title: Dwarf women
keywords: [dwarf, dwarves, dwarven, female]
examples: [Baldrun, Bergrid, Borghilda, Bralda, Brondra, Brunhelga, Dagrun, Dolgrid, Dorhild,
  Dwalda, Eldrun, Frodda, Gerdrun, Grimhild, Gundra, Gunnlod, Haldra, Helgrun, Hildrun, Ingrun,
  Jorgrid, Kargrid, Kathdra, Khazrid, Kildra, Lodrun, Magdrun, Margunn, Morgrid, Nargrid, Norhild,
  Oddrun, Orgrun, Ragna, Runhild, Sigdra, Skaldra, Steinrun, Thordra, Thorgrid, Thrudda, Torgunn,
  Ulfhilda, Valdrun, Vondra]
