# A model-written list of real names.
title: Māori men's names
examples: [Amiri, Anaru, Ariki, Eru, Eruera, Haimona, Hare, Hirini, Hoani, Hāmi, Hāmiora, Hēmi,
  Hēnare, Hōhepa, Hōne, Hōri, Ihaia, Ihaka, Kahu, Kauri, Kereama, Kīngi, Maaka, Matiu, Mikaere,
  Mohi, Mānuka, Nikora, Nīkau, Patariki, Petera, Piripi, Pita, Pāora, Rangi, Rewi, Ruru, Rāniera,
  Rāwiri, Rōpata, Tai, Taika, Tama, Tamatea, Tawhiri, Tiaki, Timoti, Tipene, Toa, Tāmati, Tāne,
  Tūroa, Wi, Wiremu, Witi, Āperahama]
