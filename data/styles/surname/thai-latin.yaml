# A model-written list of real names.
title: Thai surnames in Latin letters
examples: [Boonmee, Boonruang, Bunnag, Chaisri, Chaiwong, Chaiyasit, Chanthara, Charoensuk,
  Inthachai, Jaidee, Janthong, Kaewkla, Kaewmanee, Kaewsai, Khamdee, Kittikun, Kongkaew, Maneerat,
  Meesuk, Nakprasert, Panyarat, Petcharat, Phanit, Phromma, Pongsakul, Prasertsuk, Rattanakorn,
  Ruangsri, Saengthong, Saetang, Sangsuwan, Sirisuk, Sombat, Somsri, Srichai, Srisai, Srisawat,
  Srisuk, Srisuwan, Sukjai, Sukprasert, Suksawat, Suwannarat, Thepsuwan, Thongchai, Thongdee,
  Thongkham, Thongsuk, Wattana, Wattanakul, Wongsa, Wongsawat, Wongsuwan, Yimyam, Yodsuwan]
