# A model-written list of real names.
title: Arabic surnames in Latin letters
examples: [Abbas, Abboud, Al-Amin, Al-Ansari, Al-Attar, Al-Farsi, Al-Harbi, Al-Hashimi, Al-Jabri,
  Al-Khatib, Al-Masri, Al-Najjar, Al-Qahtani, Al-Rashid, Al-Sayed, Al-Shami, Al-Tamimi, Al-Zahrani,
  Antar, Asfour, Awad, Ayoub, Badawi, Bakri, Barakat, Bishara, Dabbagh, Daher, Darwish, Fakhoury,
  Farhat, Ghanem, Habib, Haddad, Halabi, Hamdan, Hammoud, Harb, Hariri, Hijazi, Issa, Jaber, Jarrar,
  Kanaan, Karam, Kassab, Khalil, Khoury, Maalouf, Mansour, Mourad, Nasr, Nassar, Qasim, Rahal,
  Ramadan, Saab, Sabbagh, Safar, Saleh, Salem, Sarkis, Shaheen, Shammas, Suleiman, Taha, Tahan,
  Toma, Yassin, Younis, Zaher, Zaydan]
