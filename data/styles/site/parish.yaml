# Model-written.
title: English villages
keywords: [english village, hamlet, cotswolds]
templates:
  "{before} {village}": 7
  "{village} {after}": 3
parts:
  before: {Little: 4, Great: 4, Upper: 3, Lower: 3, Nether: 3, Chipping: 2, Much: 1, Long: 2, Market: 1,
    Old: 1, High: 1, Middle: 1, Over: 1, Steeple: 1, Castle: 1, Church: 1, Cold: 1, Abbots: 1, Bishops: 1}
  after: [Magna, Parva, Regis, Abbas, Green, End, Cross, Bottom, St Mary, St Peter]
  village: {style: place/england, regex: "[a-z]{5,10}"}
