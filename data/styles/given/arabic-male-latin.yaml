# A model-written list of real names.
title: Arabic men's names in Latin letters
examples: [Abbas, Abdullah, Adel, Adnan, Ahmad, Akram, Ali, Amin, Amir, Amjad, Anas, Anwar, Ashraf,
  Ayman, Aziz, Bashir, Basil, Bassam, Bilal, Fadi, Fahd, Faisal, Farid, Faris, Fuad, Ghassan, Habib,
  Hadi, Hakim, Hamza, Hani, Hasan, Hatim, Hisham, Husam, Husayn, Ibrahim, Idris, Imad, Ismail,
  Jamal, Jamil, Kamal, Karim, Khalid, Khalil, Mahdi, Mahmoud, Majid, Malik, Mansour, Marwan, Mazen,
  Muhammad, Munir, Mustafa, Nabil, Nasser, Nizar, Omar, Qasim, Rami, Rashid, Riyad, Saad, Said,
  Salah, Salim, Sami, Samir, Tariq, Walid, Yahya, Yasir, Yusuf, Zayd, Ziyad]
