# Model-written.
title: Hacker handles
keywords: [handle, hacker, alias, username, gamertag, callsign, nickname, cyberpunk, screen name]
templates:
  "{words/slick}-{self}": 2
  "{words/slick} {self}": 3
  "{words/tech}{doer}": 4
  "{words/slick}_{words/tech}": 2
  "{self}{digits}": 2
  "{title} {words/tech}": 2
  "{words/tech}{self}": 2
parts:
  self: "{words/hunter,words/bird,words/monster}"
  doer: [bandit, blade, breaker, burn, dancer, diver, eater, ghost, hound, jack, jockey, monk,
    queen, rat, rider, runner, saint, shade, smith, storm, thief, witch, wraith]
  digits: [0, 7, 9, 13, 23, 42, 64, 99, 101, 256, 404, 451, 808]
  title: [Baron, Captain, Doc, Kid, Lady, Little, Madame, Major, Mister, Saint, Sister, Uncle]
