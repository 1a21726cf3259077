# Model-written. The base invents better from these typical names than from the whole list.
title: Irish men's names
examples: [Seán, Ciarán, Oisín, Cian, Eoin, Niall, Darragh, Cathal, Cormac, Tadhg, Fionn, Rónán,
  Lorcán, Dónal, Fergal, Diarmuid, Conall, Odhrán, Senan, Pádraig, Colm, Fintan, Tiernan, Ruairí,
  Cillian, Fiachra, Donncha, Éanna, Malachy, Declan, Aodhán, Breandán, Colmán, Dáithí, Éamon,
  Feargus, Iarlaith, Manus, Naoise, Oscar, Séamus]
