# A model-written list of real names.
title: Ancient Greek men's names
examples: [Agathon, Aischylos, Alexandros, Alkaios, Alkibiades, Anaxagoras, Andronikos, Antigonos,
  Antiochos, Antipatros, Apollodoros, Archelaos, Archias, Aristarchos, Aristeides, Ariston,
  Brasidas, Chares, Charmides, Damon, Demetrios, Demokritos, Demosthenes, Diodoros, Diogenes,
  Diokles, Dion, Dionysios, Eudoros, Eukleides, Eumenes, Euphranor, Glaukon, Gorgias, Hektor,
  Hermogenes, Herodotos, Hieron, Hippias, Iason, Isokrates, Kallias, Kallikles, Kimon, Kleandros,
  Kleomenes, Kleon, Kritias, Kriton, Leon, Leonidas, Lykourgos, Lysandros, Lysias, Menandros,
  Miltiades, Myron, Nikandros, Nikias, Nikomachos, Pausanias, Perikles, Phaidon, Philippos, Philon,
  Polybios, Solon, Sophokles, Sostratos, Straton, Theodoros, Theron, Timon, Xenophon, Zenon]
