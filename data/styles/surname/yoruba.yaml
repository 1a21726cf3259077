# A model-written list of real names.
title: Yoruba surnames
examples: [Abiola, Adebayo, Adegbite, Adelakun, Adeleke, Adeniran, Adeniyi, Adeoye, Adesanya,
  Adewumi, Adeyemi, Adeyemo, Afolabi, Agboola, Aina, Ajayi, Ajibade, Akande, Akinola, Akinsanya,
  Akintola, Akinyemi, Alabi, Alade, Aluko, Amusan, Awolowo, Ayeni, Ayodele, Babalola, Bakare,
  Balogun, Bamgbose, Bankole, Daramola, Fagbemi, Falade, Fasanya, Fashola, Fayemi, Idowu, Ige,
  Ilori, Kolawole, Ladipo, Odukoya, Ogunbanjo, Ogundipe, Ogunleye, Ogunsanya, Ojo, Oke, Oladipo,
  Olaniyan, Olatunji, Olowu, Omotoso, Oni, Osho, Owolabi, Oyebanji, Oyedele, Oyelaran, Oyewole,
  Soyinka]
