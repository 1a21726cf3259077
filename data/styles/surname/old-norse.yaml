# A model-written list of real names.
title: Old Norse surnames
examples: [Arnórsson, Bjarnarson, Bjarnason, Bárðarson, Egilsson, Einarsson, Eiríksson, Eyjólfsson,
  Eysteinsson, Finnsson, Geirmundarson, Gizurarson, Grímsson, Gunnarsson, Guðmundarson, Gíslason,
  Halldórsson, Hallsson, Haraldsson, Hauksson, Helgason, Hjaltason, Hrafnsson, Hrólfsson,
  Hákonarson, Höskuldsson, Illugason, Ingjaldsson, Ketilsson, Kolbeinsson, Kárason, Leifsson,
  Njálsson, Oddsson, Ormsson, Ragnarsson, Sigurðarson, Skúlason, Snorrason, Steinarsson, Sturluson,
  Sveinsson, Tryggvason, Ásbjarnarson, Ásgeirsson, Ívarsson, Óláfsson, Úlfsson, Þorgeirsson,
  Þorkelsson, Þorsteinsson, Þorvaldsson, Þórðarson, Þórólfsson]
# Patronymics are made from real given names, so they are invented only when those run out.
templates: {"{listed}": 10000, "{name}": 1}
parts:
  listed: {style: surname/old-norse, real: true}
