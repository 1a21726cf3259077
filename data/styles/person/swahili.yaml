# Model-written. The second name is the father's.
title: Swahili full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{hers} {his}"
  male: "{his} {his}"
  hers:
    examples: [Aisha, Amina, Asha, Aziza, Bahati, Faraja, Farida, Fatuma, Furaha, Habiba, Halima,
      Hamida, Hasina, Imani, Jamila, Khadija, Latifa, Mariamu, Maua, Mwajuma, Mwanaidi, Mwanaisha,
      Nasra, Neema, Nuru, Pendo, Rehema, Riziki, Rukia, Saida, Salama, Shani, Sikudhani, Subira,
      Tatu, Tumaini, Upendo, Zainabu, Zawadi, Zuhura, Zuwena]
  his:
    examples: [Abdalla, Abedi, Ali, Amani, Athumani, Bakari, Baraka, Daudi, Faraji, Hamadi, Hamisi,
      Haruni, Hassani, Idi, Issa, Jabari, Juma, Jumanne, Kassimu, Khalfani, Kombo, Mbwana, Mosi,
      Musa, Mwinyi, Nassoro, Omari, Rajabu, Ramadhani, Rashidi, Saidi, Salimu, Sefu, Selemani,
      Shabani, Shomari, Sudi, Yahaya, Yusufu, Zuberi]
