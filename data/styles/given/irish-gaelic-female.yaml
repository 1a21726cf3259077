# A model-written list of real names.
title: Irish Gaelic women's names
examples: [Ailbhe, Ailís, Aisling, Aoibheann, Aoife, Bláithín, Bláthnaid, Bríd, Brónagh, Bébhinn,
  Caitlín, Caitríona, Caoilfhionn, Caoimhe, Ciara, Clodagh, Clíodhna, Cáit, Dearbhla, Deirdre,
  Doireann, Eibhlín, Eilís, Eimear, Eithne, Fiadh, Fionnuala, Gobnait, Gormlaith, Gráinne, Laoise,
  Líadan, Muireann, Máire, Máiréad, Máirín, Méabh, Neasa, Niamh, Nuala, Nóirín, Nóra, Odharnait,
  Póilín, Ríona, Róisín, Sadhbh, Saoirse, Sinéad, Siobhán, Sorcha, Síle, Síofra, Treasa, Áine,
  Éadaoin, Étaín, Íde, Órla, Órlaith, Úna]
