# A model-written list of real names.
title: Hawaiian surnames
examples: [Akana, Akina, Alapai, Apana, Haia, Hanohano, Helekahi, Hookano, Kaai, Kaawa, Kahale,
  Kahanamoku, Kahananui, Kahele, Kahue, Kaikala, Kaina, Kaiwi, Kalama, Kalani, Kaleikini, Kalua,
  Kama, Kamai, Kamaka, Kamakau, Kamakea, Kamaunu, Kanahele, Kanakaole, Kane, Kapule, Kauhane, Kauwe,
  Kawai, Keala, Kealoha, Keaulana, Keawe, Kekauoha, Kekona, Kekumu, Keliihoomalu, Keliikoa,
  Kinimaka, Lono, Mahelona, Mahi, Mahoe, Makua, Manu, Naeole, Nahale, Nakoa, Naone, Palakiko, Paoa,
  Pukui, Wahinekapu, Waiwaiole]
