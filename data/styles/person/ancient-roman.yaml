# Model-written. A man has three names, and a woman two.
title: Ancient Roman full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{hers} {given/ancient-roman-female}"
  male: "{praenomen} {his} {given/ancient-roman-male}"
  praenomen: [Appius, Aulus, Decimus, Gaius, Gnaeus, Lucius, Manius, Marcus, Publius, Quintus,
    Servius, Sextus, Spurius, Tiberius, Titus]
  hers:
    style: surname/ancient-roman-female
    regex: ".*ia"
  his:
    style: surname/ancient-roman
    regex: ".*ius"
