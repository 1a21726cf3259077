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
