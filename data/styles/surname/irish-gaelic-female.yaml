# A model-written list of real names.
title: Irish Gaelic women's surnames
examples: [Nic Aodha, Nic Aonghusa, Nic Cionnaith, Nic Conmara, Nic Craith, Nic Cába, Nic Cárthaigh,
  Nic Dhiarmada, Nic Dhomhnaill, Nic Dhonncha, Nic Gabhann, Nic Gearailt, Nic Giolla Bhríde,
  Nic Lochlainn, Nic Mhathúna, Nic Mhurchaidh, Nic Pháidín, Nic Shuibhne, Ní Allmhuráin, Ní Aodha,
  Ní Bhaoill, Ní Bhraonáin, Ní Bhriain, Ní Bhroin, Ní Bhuachalla, Ní Chadhain, Ní Chaoimh,
  Ní Chatháin, Ní Cheallaigh, Ní Chearbhaill, Ní Chinnéide, Ní Chléirigh, Ní Choileáin, Ní Chonaill,
  Ní Chonchúir, Ní Chuinn, Ní Dhochartaigh, Ní Dhomhnaill, Ní Dhonnabháin, Ní Dhubhghaill,
  Ní Dhufaigh, Ní Dhálaigh, Ní Eachthairn, Ní Fhaoláin, Ní Fhearghail, Ní Fhlaithearta, Ní Fhloinn,
  Ní Ghallchóir, Ní Ghríofa, Ní Laoire, Ní Loingsigh, Ní Mhaoláin, Ní Mhathúna, Ní Mheachair,
  Ní Mhurchú, Ní Mháille, Ní Mhóráin, Ní Nualláin, Ní Néill, Ní Raghallaigh, Ní Riain, Ní Ruairc,
  Ní Shé, Ní Shíocháin, Ní Shúilleabháin, Ní Thuama, Ní Thuathail, Ní Ógáin]
