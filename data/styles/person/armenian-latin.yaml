# Model-written. A surname in -ov is a man's.
title: Armenian full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/armenian-female-latin} {hers}"
  male: "{given/armenian-male-latin} {surname/armenian-latin}"
  hers:
    style: surname/armenian-latin
    exclude: "ov$"
