# A model-written list of real names.
title: Welsh women's names
examples: [Alaw, Angharad, Anwen, Arianwen, Awen, Bethan, Betsan, Blodwen, Branwen, Briallen,
  Bronwen, Buddug, Cadi, Carys, Catrin, Ceinwen, Ceri, Ceridwen, Cerys, Delyth, Dilys, Efa, Eira,
  Eirian, Eirlys, Eleri, Elin, Eluned, Enfys, Enid, Ffion, Fflur, Gaynor, Glenys, Gwen, Gwenda,
  Gwenllian, Gwyneth, Haf, Heledd, Heulwen, Lleucu, Llinos, Lowri, Mabli, Mair, Mali, Manon, Mared,
  Megan, Meinir, Meleri, Menna, Morfudd, Myfanwy, Nerys, Nesta, Nia, Non, Olwen, Rhian, Rhiannon,
  Seren, Sioned, Siwan, Siân, Tegan, Tegwen, Tesni]
