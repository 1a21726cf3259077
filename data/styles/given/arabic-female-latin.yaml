# A model-written list of real names.
title: Arabic women's names in Latin letters
examples: [Aisha, Alia, Amal, Amani, Amina, Amira, Arwa, Asma, Aya, Basma, Bushra, Dalal, Dalia,
  Dina, Duaa, Farah, Farida, Fatima, Ghada, Habiba, Hadeel, Hala, Halima, Hana, Hanan, Hiba, Hind,
  Huda, Iman, Inas, Jamila, Jumana, Karima, Khadija, Lama, Lamia, Latifa, Layla, Lina, Lubna, Maha,
  Malak, Manal, Maryam, Maysa, Muna, Nabila, Nada, Nadia, Najwa, Nawal, Noor, Rana, Rania, Rasha,
  Reem, Ruqayya, Safa, Sahar, Salma, Salwa, Samar, Samira, Sana, Sawsan, Suha, Sumaya, Wafa, Warda,
  Widad, Yasmin, Yusra, Zahra, Zaynab]
