# A model-written list of real names.
title: Pakistani women's names
examples: [Aasia, Afshan, Aiman, Alishba, Amna, Anam, Aqsa, Areeba, Asma, Ayesha, Bushra, Faiza,
  Farah, Farzana, Fatima, Fauzia, Hafsa, Hina, Hira, Humaira, Iqra, Iram, Javeria, Khadija, Kiran,
  Komal, Laiba, Lubna, Madiha, Mahnoor, Maryam, Mehwish, Nadia, Naila, Nasreen, Nazia, Nida, Nighat,
  Noreen, Parveen, Rabia, Rubina, Rukhsana, Saba, Sadia, Saima, Saira, Samina, Sana, Shabana,
  Shazia, Sidra, Sobia, Sumaira, Tahira, Uzma, Yasmeen, Zainab, Zara, Zoya]
