# A model-written list of real names.
title: Old Norse women's names
examples: [Arnbjörg, Arndís, Auðr, Bera, Bergljót, Bergþóra, Borghildr, Brynhildr, Dalla, Eydís,
  Freydís, Geirhildr, Gróa, Gunnhildr, Gunnvör, Guðlaug, Guðný, Guðríðr, Guðrún, Gyða, Hallbera,
  Halldóra, Hallgerðr, Hallveig, Helga, Herdís, Hervör, Hildigunnr, Hildr, Hrefna, Ingibjörg,
  Ingigerðr, Ingiríðr, Ingunn, Jófríðr, Jórunn, Oddný, Ragnheiðr, Ragnhildr, Rannveig, Salgerðr,
  Signý, Sigríðr, Sigrún, Steinunn, Steinvör, Svanhildr, Sólveig, Tófa, Unnr, Valgerðr, Vigdís,
  Yngvildr, Álfhildr, Ása, Ásdís, Ásgerðr, Áslaug, Ásta, Ástríðr, Ólöf, Þorgerðr, Þuríðr, Þyri,
  Þóra, Þórdís, Þórhildr, Þórunn]
