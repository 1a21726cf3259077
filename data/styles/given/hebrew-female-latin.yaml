# A model-written list of real names.
title: Hebrew women's names in Latin letters
examples: [Adi, Adina, Ahuva, Aliza, Anat, Ariella, Avigail, Avital, Aviva, Ayala, Ayelet, Batya,
  Bracha, Chana, Chaya, Dafna, Dalia, Dana, Devorah, Dina, Dorit, Efrat, Eliana, Ester, Gal, Galia,
  Gila, Hadar, Hadas, Hadassah, Hila, Ilana, Inbal, Irit, Keren, Leah, Liat, Lihi, Liora, Malka,
  Maya, Meital, Merav, Michal, Miriam, Moriah, Naama, Naomi, Nava, Neta, Noa, Nurit, Ofra, Orit,
  Orly, Osnat, Penina, Rachel, Revital, Rina, Rivka, Ronit, Ruth, Sarah, Shani, Shira, Shoshana,
  Sigal, Talia, Tamar, Tehila, Tikva, Tova, Tzipora, Vered, Yael, Yardena, Yehudit]
