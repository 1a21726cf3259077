# A model-written list of real names.
title: Māori surnames
examples: [Awatere, Eruera, Hapi, Harawira, Hauraki, Heke, Hemara, Henare, Herewini, Hetaraka,
  Hohaia, Horomona, Huata, Ihaka, Ihimaera, Kaa, Karaka, Kawhia, Keepa, Kereama, Kingi, Mahuika,
  Mahuta, Maniapoto, Manihera, Marino, Matenga, Moana, Ngata, Nikora, Paewai, Paki, Paora, Paraone,
  Parata, Pere, Pewhairangi, Poata, Pohatu, Pomare, Potae, Rangi, Rangihuna, Ratana, Rawiri, Reweti,
  Rewi, Ruatapu, Tahana, Taiapa, Takerei, Tamatea, Tamihana, Taumata, Tautahi, Te Kanawa, Te Rangi,
  Te Whiu, Tipene, Tuhiwai, Turei, Waaka, Waititi, Wetere, Whaanga, Wihongi, Winiata, Wiremu]
