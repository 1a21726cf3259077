# A model-written list of real names.
title: Yoruba women's names
examples: [Abeni, Abike, Abimbola, Abisola, Adebimpe, Adebisi, Adedoyin, Adenike, Adeola, Aderonke,
  Adesewa, Aduke, Adunni, Ajoke, Amoke, Anike, Arike, Asake, Atinuke, Ayoka, Bisola, Bolanle,
  Bukola, Damilola, Eniola, Enitan, Folake, Folasade, Funke, Funmilayo, Ibukun, Iretiola, Iyabo,
  Jumoke, Kemi, Kikelomo, Modupe, Mojisola, Monisola, Morayo, Morenike, Moyosore, Olabisi,
  Olajumoke, Ololade, Olufunke, Oluwakemi, Omolara, Omolola, Omowunmi, Oyindamola, Ronke, Simisola,
  Temilade, Titilayo, Titilope, Wuraola, Yejide, Yemisi, Yetunde, Yewande]
