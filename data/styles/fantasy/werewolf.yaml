# Model-written.
title: Werewolves
keywords: [werewolf, werewolves, wolf, lycanthrope, shifter, pack]
examples: [Aldulf, Bardulf, Brannulf, Conrach, Corvarg, Dunvarg, Eskulf, Faolan, Farrulf, Fenna,
  Fenrald, Garrulf, Gerulf, Grimvarg, Halvarg, Harulf, Hrodulf, Isulf, Kolvarg, Lowarn, Lupran,
  Lykara, Lykarn, Morvarg, Ormulf, Ragnulf, Randulf, Ranveig, Raudulf, Rolfgar, Rudvarg, Sigulf,
  Skarulf, Thurvarg, Torvulf, Ulfhild, Ulfrek, Ulrath, Ulvina, Varghan, Vargra, Vargrim, Wolfrun,
  Wulfram, Ylvara]
