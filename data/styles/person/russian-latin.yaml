# Model-written. A patronymic stands between the two.
title: Russian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/russian-female-latin} {daughter} {hers}"
  male: "{given/russian-male-latin} {son} {his}"
  daughter:
    style: surname/russian-patronymics-latin
    regex: ".*(vna|chna)"
  son:
    style: surname/russian-patronymics-latin
    regex: ".*ich"
  hers:
    style: surname/russian-female-latin
    regex: ".*(ova|eva|ina|yna|aya)"
  his:
    style: surname/russian-latin
    regex: ".*(ov|ev|in|yn|iy|oy)"
