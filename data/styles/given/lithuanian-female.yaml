# A model-written list of real names.
title: Lithuanian women's names
examples: [Agnė, Aistė, Akvilė, Aldona, Asta, Audronė, Austėja, Aušra, Birutė, Daiva, Dalia,
  Danguolė, Danutė, Deimantė, Dovilė, Edita, Eglė, Elena, Emilija, Gabija, Gabrielė, Giedrė,
  Gintarė, Goda, Gražina, Greta, Ieva, Indrė, Inga, Irena, Janina, Jolanta, Jurgita, Justina,
  Jūratė, Kamilė, Kotryna, Kristina, Laima, Lina, Loreta, Miglė, Milda, Neringa, Nijolė, Ona,
  Raminta, Rasa, Regina, Rima, Roma, Rugilė, Rūta, Sandra, Saulė, Sigita, Simona, Ugnė, Urtė, Vaida,
  Vaiva, Viktorija, Vilija, Vilma, Viltė, Živilė]
