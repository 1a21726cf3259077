# A model-written list of real names.
title: Ancient Greek women's names
examples: [Agariste, Agathe, Aglaia, Alexandra, Anthousa, Anyte, Apollonia, Archippe, Arete,
  Aristomache, Arsinoe, Artemisia, Aspasia, Berenike, Charikleia, Chloris, Chrysis, Damaris,
  Demetria, Diotima, Dorothea, Eirene, Elpinike, Erinna, Eudokia, Eudora, Eunike, Euphrosyne,
  Eurydike, Euthalia, Glykera, Gorgo, Hagne, Hegeso, Helene, Hipparchia, Hypatia, Iole, Kallirhoe,
  Kallisto, Kleo, Kleopatra, Korinna, Kyniska, Lais, Lysandra, Lysistrate, Melissa, Melitta,
  Myrrhine, Myrto, Nikandra, Nikarete, Olympias, Pamphile, Phaidra, Phila, Philippa, Phoibe, Phryne,
  Praxilla, Rhodope, Sappho, Sophia, Sostrate, Stratonike, Telesilla, Thais, Theano, Theodora,
  Timandra, Timo, Xanthippe, Zenais, Zoe]
