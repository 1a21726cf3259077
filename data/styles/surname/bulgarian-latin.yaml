# A model-written list of real names.
title: Bulgarian surnames in Latin letters
examples: [Andreev, Angelov, Atanasov, Bogdanov, Borisov, Cholakov, Dimitrov, Dimov, Dobrev,
  Ganchev, Georgiev, Grigorov, Hristov, Iliev, Ivanov, Karadzhov, Kirilov, Kolev, Kostadinov,
  Kostov, Kovachev, Krastev, Lazarov, Marinov, Markov, Mihaylov, Milev, Mitev, Mladenov, Naydenov,
  Nedyalkov, Nikolov, Panayotov, Pavlov, Penev, Petkov, Petrov, Popov, Radev, Rusev, Simeonov,
  Slavov, Spasov, Stanev, Stefanov, Stoev, Stoyanov, Todorov, Tomov, Tsvetkov, Valkov, Vasilev,
  Velikov, Yankov, Yordanov, Zhelev]
