# Model-written. The base invents better from these typical names than from the whole list.
title: Dutch women's names
examples: [Marieke, Femke, Maaike, Nienke, Tineke, Hanneke, Anneke, Ineke, Lieke, Marijke, Froukje,
  Sietske, Geertje, Aaltje, Antje, Janneke, Willemijn, Marjolein, Jasmijn, Marloes, Lotte, Sanne,
  Roos, Trijntje, Neeltje, Renske, Lonneke, Jorien, Dieuwke, Elsje, Aafke, Geeske, Jantje, Klaasje,
  Marrit, Nynke, Sjoukje, Tjitske, Wietske, Liesbeth, Mieke]
