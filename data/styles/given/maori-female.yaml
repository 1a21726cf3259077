# A model-written list of real names.
title: Māori women's names
examples: [Ahorangi, Airini, Amiria, Anahera, Ani, Arihia, Aroha, Ataahua, Atarangi, Awhina, Emere,
  Erana, Haeata, Hana, Hauku, Heni, Hera, Hine, Hinemoa, Hinerangi, Hinewai, Huhana, Huia, Hāriata,
  Irihāpeti, Kahurangi, Kaia, Kararaina, Keita, Kiri, Kura, Mahina, Maia, Manaia, Marama, Mere,
  Mereana, Miriama, Moana, Mākere, Ngahuia, Ngaio, Ngaire, Pania, Parehuia, Rangimārie, Reitū,
  Roimata, Rongo, Ruiha, Rīpeka, Tia, Tui, Waimārie, Waiora, Whetū, Wikitōria, Ākenehi]
