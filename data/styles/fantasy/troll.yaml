# Model-written.
title: Trolls
keywords: [troll, ogre, brute, monster]
examples: [Blorga, Borgul, Brumgar, Bulgra, Dolgrub, Drogmul, Drubba, Frumgor, Glumrok, Gnarrok,
  Gorbul, Grolm, Grubbok, Grumla, Grundle, Hobgrum, Hrolga, Hrumgul, Hulgrim, Klogga, Krolgub,
  Krubb, Lugmor, Mogrum, Mudrog, Mulgub, Murgul, Norgub, Nubrok, Oggrum, Ormgul, Rogdur, Rumbok,
  Skrogga, Slubgor, Snorgul, Stumrok, Thorgub, Thudrok, Trugga, Ugmund, Ulgrub, Urbog, Vorgum,
  Wurgle]
