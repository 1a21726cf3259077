# A model-written list of real names.
title: Ancient Greek surnames
examples: [Aiakides, Alkmaionides, Amyntiades, Antenorides, Archelaides, Aristeides, Asklepiades,
  Atreides, Bakchiades, Boutades, Chairides, Charmides, Diokleides, Eukleides, Eumolpides,
  Euripides, Eurypontides, Glaukides, Hegesides, Herakleides, Hermaides, Hippokleides, Kallippides,
  Kleonides, Kodrides, Kypselides, Labdakides, Laertiades, Leonides, Lykomides, Megakleides,
  Meidiades, Menandrides, Myronides, Neleides, Nikiades, Oineides, Parmenides, Peisistratides,
  Peleides, Pheidippides, Philaides, Philonides, Pythonides, Simonides, Sosiades, Theonides,
  Timonides, Tydeides, Xanthippides, Xenokleides]
