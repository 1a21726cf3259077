# Model-written.
title: Startups and apps
keywords: [startup, app, product, company, brand, business, tech, software, saas]
examples: [Amplio, Brevia, Corvio, Driftly, Evolo, Fintra, Fluxio, Glowra, Hivra, Jovio, Kinvo,
  Kovra, Lendra, Loopio, Lumova, Mendly, Mintra, Nestio, Nimblo, Novari, Optivo, Orbio, Pathly,
  Pivora, Plivio, Quillo, Quorva, Rivio, Savvo, Solvio, Sparko, Sproutly, Tallio, Tandera, Tindra,
  Unifia, Vantio, Velora, Verdio, Weavo, Wovely, Yondra, Zentrio, Zestio, Zyllo]
