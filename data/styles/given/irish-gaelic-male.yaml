# A model-written list of real names.
title: Irish Gaelic men's names
examples: [Ailill, Aodh, Aodhán, Aonghus, Breandán, Brian, Cairbre, Caoimhín, Caolán, Cathal, Cian,
  Ciarán, Cillian, Coilín, Colm, Conall, Conchúr, Cormac, Dara, Diarmaid, Donncha, Dáithí, Déaglán,
  Dónal, Eoghan, Eoin, Fearghal, Fearghus, Fiachra, Finnian, Fionn, Fionnbharr, Gearóid, Iarlaith,
  Liam, Lorcán, Muiris, Máirtín, Mícheál, Naoise, Niall, Odhrán, Oisín, Peadar, Proinsias, Pádraig,
  Risteárd, Ruairí, Rían, Rónán, Seosamh, Seán, Séamus, Tadhg, Tiarnán, Tomás, Traolach, Uinseann,
  Éamonn, Éanna]
