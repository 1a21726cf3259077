# Model-written.
title: Orc women
keywords: [orc, orcish, female, half-orc]
examples: [Azhga, Bolgra, Borga, Bruzha, Drakka, Drusha, Durzha, Gashna, Gharza, Ghorga, Grukka,
  Gruzna, Hurga, Kharga, Krazha, Kurzha, Lazgra, Lugga, Mazga, Mogra, Morzha, Murzha, Nargha,
  Nazhka, Ogresha, Orzga, Ragzha, Rukha, Sharzug, Shurga, Skarza, Snarga, Thokka, Thurga, Ugrasha,
  Ulga, Urgana, Urzha, Varkha, Vorzha, Yazga, Zhorga, Zugra]
