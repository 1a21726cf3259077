# Model-written. The base invents better from these typical names than from the whole list.
title: Hungarian women's names
examples: [Ildikó, Enikő, Csilla, Boglárka, Emese, Réka, Piroska, Tünde, Hajnalka, Orsolya, Zsófia,
  Zsuzsa, Erzsébet, Anikó, Kinga, Gyöngyi, Csenge, Villő, Tímea, Sarolta, Borbála, Dorottya, Panni,
  Virág, Szilvia, Etelka, Aranka, Zsanett, Rózsa, Ibolya, Katalin, Julianna, Jolán, Dalma, Emőke,
  Gyöngyvér, Zsuzsanna, Bernadett, Lenke, Ilka, Janka]
