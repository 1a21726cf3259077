# A model-written list of real names.
title: Irish Gaelic surnames
examples: [Mac Aodha, Mac Aonghusa, Mac Cionnaith, Mac Conmara, Mac Craith, Mac Cába, Mac Cárthaigh,
  Mac Diarmada, Mac Domhnaill, Mac Donncha, Mac Gabhann, Mac Gearailt, Mac Giolla Bhríde,
  Mac Lochlainn, Mac Mathúna, Mac Murchaidh, Mac Pháidín, Mac Suibhne, Ó Baoill, Ó Braonáin,
  Ó Briain, Ó Broin, Ó Buachalla, Ó Cadhain, Ó Caoimh, Ó Catháin, Ó Ceallaigh, Ó Cearbhaill,
  Ó Cinnéide, Ó Cléirigh, Ó Coileáin, Ó Conaill, Ó Conchúir, Ó Cuinn, Ó Dochartaigh, Ó Domhnaill,
  Ó Donnabháin, Ó Dubhghaill, Ó Dufaigh, Ó Dálaigh, Ó Faoláin, Ó Fearghail, Ó Flaithearta, Ó Floinn,
  Ó Gallchóir, Ó Gríofa, Ó Laoire, Ó Loingsigh, Ó Maoláin, Ó Mathúna, Ó Meachair, Ó Murchú,
  Ó Máille, Ó Móráin, Ó Nualláin, Ó Néill, Ó Raghallaigh, Ó Riain, Ó Ruairc, Ó Sé, Ó Síocháin,
  Ó Súilleabháin, Ó Tuama, Ó Tuathail, Ó hAllmhuráin, Ó hAodha, Ó hEachthairn, Ó hÓgáin]
