# A model-written list of real names.
title: Scottish men's names
examples: [Alasdair, Alastair, Alec, Allan, Angus, Archie, Arran, Aulay, Blair, Boyd, Bruce, Callum,
  Cameron, Campbell, Coinneach, Colin, Craig, Donald, Dougal, Douglas, Drummond, Duncan, Euan, Ewan,
  Farquhar, Fergus, Fingal, Finlay, Forbes, Fraser, Gavin, Gilchrist, Gordon, Graeme, Grant, Gregor,
  Hamish, Hector, Iain, Innes, Keir, Keith, Kenneth, Lachlan, Logan, Magnus, Malcolm, Mungo, Murdo,
  Murray, Neil, Niall, Ranald, Rory, Ross, Ruaridh, Sandy, Seumas, Somerled, Struan, Stuart, Tavish,
  Torquil, Wallace]
