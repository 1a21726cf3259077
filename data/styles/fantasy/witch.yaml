# Model-written.
title: Witches
keywords: [witch, hag, crone, sorceress, coven, enchantress]
examples: [Agathe, Belladra, Brambeth, Cordwyn, Drusilla, Elspetha, Endrith, Gertrin, Griselle,
  Grizelda, Hazelda, Hecuba, Hemlyn, Hesper, Hexabeth, Hildreth, Isobeth, Jezebeth, Jinnet,
  Lavendra, Malvina, Marrowyn, Maudrin, Mordrith, Morgatha, Morwenna, Nerys, Nettlin, Orsolya,
  Ottilie, Prunella, Ravenna, Rowanna, Sorrella, Sybella, Tabitha, Tansibel, Thessaly, Ulmira,
  Ursuline, Verbena, Vespertine, Winnifret, Yarrowe, Yselda, Zillah]
