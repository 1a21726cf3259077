# Model-written.
title: Drow (dark elves)
keywords: [drow, dark elf, dark elves, underground]
examples: [Aelzyra, Belvrae, Brizlyn, Chalzyra, Dhaelrith, Drisvyn, Dyrvae, Ezzrael, Ghilvra,
  Halzyrr, Ilvraeth, Ilzhara, Irrazna, Jyssrae, Kelzrin, Llozra, Maelzith, Malzyrr, Myrzyn,
  Nhilvrae, Nyrvzae, Nyzzara, Olzyrra, Phyrzae, Quevrra, Ryzzlin, Shyrvra, Ssavrin, Sszindra,
  Szorath, Tszavin, Tyrzrae, Ulvyrra, Vaelzyr, Velkyra, Vhaelin, Vyrrzna, Welvryn, Xaldrin, Xullyra,
  Xyrraeth, Yazrith, Zhaelis, Zolvrin, Zyrlith, Zyrrvae]
