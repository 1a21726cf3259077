# A model-written list of real names.
title: Old Norse women's surnames
examples: [Arnórsdóttir, Bjarnadóttir, Bjarnardóttir, Bárðardóttir, Egilsdóttir, Einarsdóttir,
  Eiríksdóttir, Eyjólfsdóttir, Eysteinsdóttir, Finnsdóttir, Geirmundardóttir, Gizurardóttir,
  Grímsdóttir, Gunnarsdóttir, Guðmundardóttir, Gísladóttir, Halldórsdóttir, Hallsdóttir,
  Haraldsdóttir, Hauksdóttir, Helgadóttir, Hjaltadóttir, Hrafnsdóttir, Hrólfsdóttir, Hákonardóttir,
  Höskuldsdóttir, Illugadóttir, Ingjaldsdóttir, Ketilsdóttir, Kolbeinsdóttir, Káradóttir,
  Leifsdóttir, Njálsdóttir, Oddsdóttir, Ormsdóttir, Ragnarsdóttir, Sigurðardóttir, Skúladóttir,
  Snorradóttir, Steinarsdóttir, Sturludóttir, Sveinsdóttir, Tryggvadóttir, Ásbjarnardóttir,
  Ásgeirsdóttir, Ívarsdóttir, Óláfsdóttir, Úlfsdóttir, Þorgeirsdóttir, Þorkelsdóttir,
  Þorsteinsdóttir, Þorvaldsdóttir, Þórðardóttir, Þórólfsdóttir]
# Patronymics are made from real given names, so they are invented only when those run out.
templates: {"{listed}": 10000, "{name}": 1}
parts:
  listed: {style: surname/old-norse-female, real: true}
