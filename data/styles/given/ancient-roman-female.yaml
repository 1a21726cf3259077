# A model-written list of real names.
title: Ancient Roman women's names
examples: [Agrippina, Albina, Antonina, Aquilina, Balbina, Camilla, Celsa, Clara, Crispina,
  Domitilla, Drusilla, Fabiola, Fausta, Faustina, Felicula, Flaccilla, Flavilla, Florentina,
  Fortunata, Gemella, Gratiana, Honorata, Justina, Laeta, Lepida, Livilla, Longina, Lucilla,
  Macrina, Marcella, Marcellina, Marciana, Matidia, Maxima, Messalina, Metella, Modesta, Paulina,
  Paulla, Placidia, Plotina, Polla, Prima, Prisca, Priscilla, Procula, Pulchra, Quarta, Quinta,
  Regilla, Rufa, Rufina, Sabina, Salvia, Saturnina, Secunda, Serena, Severa, Severina, Silvana,
  Tertia, Tertulla, Tranquilla, Urbana, Valentina, Verina, Victorina]
