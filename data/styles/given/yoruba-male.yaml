# A model-written list of real names.
title: Yoruba men's names
examples: [Abayomi, Abiodun, Adebayo, Adebowale, Adedeji, Adegoke, Adekunle, Ademola, Adeniyi,
  Adesina, Adetokunbo, Adewale, Adeyemi, Afolabi, Ajani, Akanni, Akin, Akinola, Akintunde, Akinwale,
  Akinyemi, Ayodeji, Ayodele, Babajide, Babatunde, Babawale, Bamidele, Bankole, Biodun, Dayo, Femi,
  Folarin, Gbenga, Jide, Kayode, Kolade, Kolawole, Kunle, Lanre, Niyi, Obafemi, Oladapo, Oladele,
  Oladipo, Olamide, Olanrewaju, Olatunji, Olawale, Olufemi, Olukayode, Olumide, Olusegun, Oluwaseun,
  Rotimi, Segun, Sesan, Tayo, Tunde, Wale, Yinka]
