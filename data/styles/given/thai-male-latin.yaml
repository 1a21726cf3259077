# A model-written list of real names.
title: Thai men's names in Latin letters
examples: [Adisak, Anan, Anucha, Apichart, Arthit, Boonchai, Boonmee, Chaiya, Chakrit, Chalerm,
  Chanchai, Chatchai, Decha, Ekachai, Jakkrit, Kamon, Kasem, Kiet, Kittisak, Kraisak, Kriangsak,
  Manop, Mongkol, Narong, Nattapong, Nattawut, Niran, Nopadon, Panya, Phichai, Pongsak, Prasert,
  Prasit, Prawit, Preecha, Rangsan, Sakda, Samart, Santi, Sarawut, Somboon, Somchai, Sompong,
  Somsak, Songkran, Suchart, Sunthorn, Surachai, Surasak, Suthep, Tanawat, Thaksin, Thanakorn,
  Thawatchai, Theerapong, Thongchai, Udom, Wanchai, Weerachai, Wichai, Wirat, Wisut, Yongyut]
