# Model-written. The base invents better from these typical names than from the whole list.
title: Irish women's names
examples: [Aoife, Siobhán, Niamh, Sinéad, Róisín, Gráinne, Caoimhe, Saoirse, Aisling, Deirdre, Orla,
  Ciara, Clodagh, Eimear, Sorcha, Ailbhe, Méabh, Nuala, Fionnuala, Bláthnaid, Dearbhla, Muireann,
  Eithne, Sadhbh, Laoise, Treasa, Éadaoin, Bronagh, Oonagh, Caitríona, Áine, Mairéad, Úna, Bríd,
  Cliona, Doireann, Aoibhinn, Nessa, Étaín, Iseult, Líadan]
