# A model-written list of real names.
title: Persian surnames in Latin letters
examples: [Abbasi, Afshar, Ahmadi, Akbari, Alavi, Alizadeh, Amini, Amiri, Ansari, Asadi, Azimi,
  Bagheri, Bahrami, Bakhtiari, Daneshvar, Darvishi, Davari, Ebrahimi, Esfahani, Eskandari, Farahani,
  Farhadi, Fazeli, Ghaffari, Ghasemi, Ghorbani, Golzari, Habibi, Hashemi, Heydari, Hosseini,
  Hosseinzadeh, Jafari, Jalali, Jamshidi, Kamali, Karimi, Kashani, Kazemi, Kermani, Khorasani,
  Kiani, Mahdavi, Maleki, Mirzaei, Mohammadi, Moradi, Mousavi, Naderi, Najafi, Nazari, Norouzi,
  Nouri, Parsa, Rahimi, Rahmani, Ranjbar, Rezaei, Rostami, Sadeghi, Safavi, Salehi, Sharifi,
  Shirazi, Soleimani, Soltani, Tabrizi, Taheri, Tehrani, Vaziri, Yazdani, Yousefi, Zamani, Zand]
