# Model-written.
title: Merfolk
keywords: [merfolk, mermaid, merman, triton, siren, sea, ocean, nymph]
examples: [Alumare, Calymne, Cerulin, Corallin, Coralune, Delmaris, Delphira, Ishaluna, Isluna,
  Lagunel, Lirimar, Lorimare, Lumaris, Maelune, Marenos, Marisole, Maruelle, Merielle, Mirelune,
  Naialu, Nautilo, Neluma, Nerello, Nerimar, Nerissel, Oceline, Ondamar, Ondiel, Ondrine, Oremar,
  Pelagine, Pelamon, Perline, Rivalune, Salmarin, Selmarin, Sirenel, Talumar, Thalassi, Thalorin,
  Ulmarie, Velamar, Waileth]
