# A model-written list of real names.
title: Ancient Egyptian men's names
examples: [Ahmose, Amenemhat, Amenemope, Amenhotep, Amenmose, Amennakht, Anen, Ani, Ankhtifi, Ankhu,
  Bak, Bakenkhonsu, Djedefre, Djedi, Djehuty, Djoser, Hapuseneb, Harkhuf, Hemiunu, Herihor, Hesire,
  Horemheb, Hori, Huni, Huy, Imhotep, Ineni, Intef, Ipuwer, Kagemni, Kamose, Kawab, Kenamun,
  Khaemwaset, Khafre, Khety, Khnumhotep, Khufu, Mahu, Maya, Meketre, Menna, Mentuhotep, Merenptah,
  Mereruka, Meryre, Minmose, Nakht, Nakhtmin, Nebamun, Neferhotep, Nefermaat, Paneb, Panehesy,
  Paser, Pepi, Piankh, Pinedjem, Ptahhotep, Ptahmose, Rahotep, Ramose, Rekhmire, Senenmut,
  Sennedjem, Sennefer, Senusret, Seti, Sinuhe, Sobekhotep, Teti, Thutmose, Userhat, Weni, Yuya]
