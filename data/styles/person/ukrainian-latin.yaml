# Model-written. Only surnames that are adjectives change.
title: Ukrainian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/ukrainian-female-latin} {either}": 6
    "{given/ukrainian-female-latin} {hers}": 1
  male: "{given/ukrainian-male-latin} {his}"
  either:
    style: surname/ukrainian-latin
    regex: ".*(ko|uk|ets|ak|yk|ar)"
  his:
    style: surname/ukrainian-latin
    regex: ".*(ko|uk|ets|ak|yk|ar|yi|ych)"
  hers: [Biletska, Vyshnevska, Horodetska, Hrushevska, Dobrovolska, Zhukovska, Zabolotna,
    Zadorozhna, Zarytska, Zelinska, Ivanytska, Kobylianska, Kovalska, Levytska, Lozynska, Ostrovska,
    Savytska, Sadovska, Terletska, Chaikovska, Yavorska, Yablonska]
