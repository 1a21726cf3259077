# Model-written.
title: Kobolds
keywords: [kobold, minion, small, lizard]
examples: [Chikka, Dekkik, Drezzik, Drik, Grix, Ikkit, Irrik, Jeek, Kekkit, Kipkik, Klikka, Kribbit,
  Krix, Krizzik, Mirrik, Nerk, Nikkik, Pikkit, Quik, Rek, Rikka, Sikkit, Skekka, Skrit, Snarrik,
  Snik, Snizzik, Tark, Tazzik, Tikka, Urrik, Vekka, Vix, Wikkit, Yark, Yazzik, Yeek, Yipkit, Zark,
  Zek, Zikki]
