# Model-written. Patronymics are made from real given names, so they are invented only when those
# run out.
title: Icelandic surnames
templates: {"{listed}": 10000, "{surname/icelandic}": 1}
parts:
  listed: {style: surname/icelandic, real: true}
