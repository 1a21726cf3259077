# Model-written.
title: Dragonborn
keywords: [dragonborn, draconic, dragonkin, half-dragon, paladin]
examples: [Arvash, Ashkarra, Balthrax, Bharvax, Dhavra, Dorrash, Drakhaar, Ghazrin, Ghorvan,
  Harrask, Harvitha, Jhessar, Kavrith, Kethraan, Khorvash, Korrava, Korthaar, Maarghesh, Marzhan,
  Medrakh, Mirrhash, Narvoth, Nazhira, Orrhask, Perrhash, Pharrax, Raavith, Rhaskar, Rhovash,
  Sarvash, Shaldrin, Skarrhun, Sorrhava, Tarvhaan, Tazhmar, Thavrax, Thazira, Torvash, Urrava,
  Urzhaan, Varkesh, Vashka, Vorrith, Yrrhava, Zharra, Zhorrak]
