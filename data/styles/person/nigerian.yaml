# Model-written.
title: Nigerian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/nigerian-female} {surname/nigerian}"
  male: "{his} {surname/nigerian}"
  his:
    examples: [Abubakar, Adamu, Adebayo, Adewale, Aliyu, Ayodele, Azubuike, Babatunde, Bello,
      Chibuzo, Chidi, Chijioke, Chinedu, Chukwuemeka, Daniel, Danjuma, David, Ebuka, Efe, Emeka,
      Emmanuel, Femi, Garba, Godwin, Ibrahim, Ifeanyi, Ikenna, Joseph, Kayode, Kelechi, Musa,
      Nnamdi, Obinna, Olumide, Osagie, Samuel, Sani, Segun, Sunday, Tunde, Uche, Usman, Yakubu,
      Yusuf]
