# Model-written. The corpus's lists have women's given names among the men's and the surnames.
title: Nigerian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/nigerian-female} {family}"
  male: "{his} {family}"
  his:
    examples: [Abubakar, Adamu, Adebayo, Adewale, Aliyu, Ayodele, Azubuike, Babatunde, Bello,
      Chibuzo, Chidi, Chijioke, Chinedu, Chukwuemeka, Daniel, Danjuma, David, Ebuka, Efe, Emeka,
      Emmanuel, Femi, Garba, Godwin, Ibrahim, Ifeanyi, Ikenna, Joseph, Kayode, Kelechi, Musa,
      Nnamdi, Obinna, Olumide, Osagie, Samuel, Sani, Segun, Sunday, Tunde, Uche, Usman, Yakubu,
      Yusuf]
  family:
    examples: [Abiola, Abubakar, Adebayo, Adegoke, Adeleke, Adeniyi, Adesina, Adeyemi, Afolabi,
      Agboola, Ajayi, Akande, Akpan, Alabi, Aliyu, Amadi, Anyanwu, Babatunde, Balogun, Bassey,
      Bello, Chukwu, Danjuma, Edet, Effiong, Ekong, Etim, Eze, Garba, Gbadamosi, Ibekwe, Ibrahim,
      Idowu, Igwe, Jimoh, Lawal, Mohammed, Musa, Nnamani, Nwachukwu, Nwankwo, Nwosu, Obi, Odukoya,
      Ogbonna, Ogunleye, Ojo, Okafor, Okeke, Okon, Okonkwo, Okoro, Okoye, Oladipo, Olawale,
      Omoregie, Onyeka, Osagie, Osuagwu, Oyewole, Salami, Sanusi, Shehu, Suleiman, Udo, Umar, Usman,
      Yakubu, Yusuf]
