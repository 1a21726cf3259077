# Model-written.
title: Halfling women
keywords: [halfling, hobbit, female]
examples: [Bettany, Bonnibel, Callie, Clemmie, Cressida, Dellia, Dimity, Dorrie, Ellabee, Emmalie,
  Fennella, Fernie, Gillybel, Hattie, Hollie, Ivybel, Jessamy, Lilabet, Lottie, Maribet, Marribel,
  Mellony, Merribeth, Mirabel, Nellie, Nettie, Odelia, Pansibel, Pennifer, Peonie, Pippa, Posy,
  Primmy, Rosabel, Rosalie, Sorrelie, Sukey, Tansy, Tibby, Tilly, Tuppence, Verbena, Willa, Winnie]
