# A model-written list of real names.
title: Persian women's names in Latin letters
examples: [Afsaneh, Anahita, Arezoo, Atefeh, Azadeh, Azar, Bahar, Bahareh, Banafsheh, Behnaz, Darya,
  Delara, Donya, Elaheh, Elham, Farahnaz, Faranak, Fariba, Farzaneh, Fatemeh, Fereshteh, Firouzeh,
  Forough, Ghazal, Gita, Golnar, Golnaz, Haleh, Hediyeh, Homa, Katayoun, Kimia, Ladan, Laleh, Leila,
  Mahnaz, Mahsa, Mahshid, Mahtab, Mandana, Manijeh, Marjan, Maryam, Mehri, Mina, Mitra, Mojgan,
  Nahid, Narges, Nasim, Nasrin, Nazanin, Neda, Negar, Negin, Niloufar, Parastoo, Parisa, Parvaneh,
  Parvin, Roshanak, Roya, Sahar, Sanaz, Sepideh, Setareh, Shabnam, Shadi, Shahla, Shirin, Shohreh,
  Simin, Soraya, Taraneh, Yasaman, Zahra, Ziba]
