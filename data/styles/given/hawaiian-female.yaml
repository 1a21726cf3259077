# A model-written list of real names.
title: Hawaiian women's names
examples: [Alamea, Alana, Alaula, Anela, Anuhea, Haukea, Haunani, Healani, Hoku, Hokulani, Iolana,
  Iwalani, Kahealani, Kailani, Kalea, Kalena, Kamalei, Kanani, Kanoelani, Kapua, Kaulana, Kawena,
  Keala, Kealoha, Kehaulani, Keikilani, Kiele, Kuulei, Lahela, Lanakila, Lehua, Leialoha, Leilani,
  Leimomi, Leinani, Lilia, Lokelani, Luana, Mahealani, Mahina, Maile, Makana, Malia, Mapuana, Mele,
  Melia, Miliani, Moana, Momi, Nalani, Nanea, Nani, Noelani, Nohea, Okalani, Pikake, Pua, Pualani,
  Puanani, Uilani, Ululani, Wailani, Waiola]
