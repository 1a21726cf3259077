# Model-written. A patronymic stands between the two.
title: Russian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/russian-female} {daughter} {hers}"
  male: "{given/russian-male} {son} {his}"
  daughter:
    style: surname/russian-patronymics
    regex: ".*(вна|чна)"
  son:
    style: surname/russian-patronymics
    regex: ".*ич"
  hers:
    style: surname/russian-female
    regex: ".*(ова|ева|ёва|ина|ына|ая)"
  his:
    style: surname/russian
    regex: ".*(ов|ев|ёв|ин|ын|ий|ой)"
