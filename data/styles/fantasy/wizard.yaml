# Model-written.
title: Wizards
keywords: [wizard, mage, sorcerer, magician, archmage, warlock, sage]
examples: [Aldemar, Alzerond, Ambrosan, Balthorin, Belgorin, Caldrius, Casperion, Corvandus,
  Dorumbar, Eldomar, Emeribald, Fenwarin, Ferozar, Galdorus, Grimaldus, Hezemir, Ildebrand,
  Jorundus, Kelvorin, Lothrandus, Malverin, Melchizar, Meldrum, Nicodorus, Norimund, Orrindel,
  Orzamir, Ozmandir, Pellinor, Peregrast, Quendrus, Rastomir, Selvarius, Severand, Thalmund,
  Theomund, Ulthazar, Ulzarin, Valdrimar, Vorastus, Wystorin, Xandrius, Yorumar, Zalthazar,
  Zephirand]
