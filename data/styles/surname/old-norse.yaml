# A model-written list of real names.
title: Old Norse surnames
examples: [Arnórsson, Bjarnarson, Bjarnason, Bárðarson, Egilsson, Einarsson, Eiríksson, Eyjólfsson,
  Eysteinsson, Finnsson, Geirmundarson, Gizurarson, Grímsson, Gunnarsson, Guðmundarson, Gíslason,
  Halldórsson, Hallsson, Haraldsson, Hauksson, Helgason, Hjaltason, Hrafnsson, Hrólfsson,
  Hákonarson, Höskuldsson, Illugason, Ingjaldsson, Ketilsson, Kolbeinsson, Kárason, Leifsson,
  Njálsson, Oddsson, Ormsson, Ragnarsson, Sigurðarson, Skúlason, Snorrason, Steinarsson, Sturluson,
  Sveinsson, Tryggvason, Ásbjarnarson, Ásgeirsson, Ívarsson, Óláfsson, Úlfsson, Þorgeirsson,
  Þorkelsson, Þorsteinsson, Þorvaldsson, Þórðarson, Þórólfsson]
