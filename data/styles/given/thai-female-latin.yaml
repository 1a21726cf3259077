# A model-written list of real names.
title: Thai women's names in Latin letters
examples: [Achara, Amara, Anchali, Apinya, Araya, Benjamas, Boonsri, Busaba, Chalida, Chanida,
  Chanthira, Chutima, Darika, Duangjai, Duangkamol, Intira, Jintana, Kamala, Kanchana, Kannika,
  Kanya, Kanyarat, Kulap, Ladda, Lalita, Lamai, Malai, Malee, Mayuree, Montha, Naree, Natcha,
  Nattaya, Nipa, Nittaya, Orawan, Panida, Patchara, Pensri, Pimchanok, Piyada, Pranee, Rattana,
  Rungnapa, Saengdao, Sasithorn, Siriwan, Somjai, Suchada, Suda, Sukanya, Sumalee, Sunisa, Suphansa,
  Thida, Ubon, Usa, Wanida, Wanna, Wilai, Wipa, Yupin]
