# Model-written.
title: European football clubs
keywords: [football, soccer, team, club, sport]
templates:
  "{words/head}{town} {english}": 5
  "FC {city}": 3
  "{before} {city}": 3
  "{words/head}{town} FC": 1
parts:
  town: [borough, bridge, bury, by, field, ford, ham, mouth, pool, ton, wick]
  english: [Albion, Athletic, City, County, Rangers, Rovers, Town, United, Wanderers]
  before: [Dynamo, Sporting, Racing, Union, Olympic, Real, Inter]
  city:
    templates: ["{place/germany}", "{place/italy}", "{place/netherlands}"]
    regex: "\\w+"
