# A model-written list of real names.
title: Hawaiian men's names
examples: [Akamu, Akoni, Alika, Analu, Ekewaka, Haku, Hanale, Ikaika, Iokepa, Iokua, Kahale, Kahiau,
  Kai, Kaikoa, Kaimana, Kainalu, Kainoa, Kaipo, Kalani, Kale, Kaleo, Kamaka, Kamuela, Kana, Kanoa,
  Kapono, Kawika, Keahi, Keanu, Keawe, Kekoa, Kelii, Keoki, Keola, Keoni, Kimo, Koa, Kukane, Laakea,
  Liko, Lopaka, Maka, Makaio, Makani, Makoa, Maleko, Manu, Mikala, Nahele, Nainoa, Nakoa, Palani,
  Paulo, Peleke, Pika, Pono, Wikoli]
