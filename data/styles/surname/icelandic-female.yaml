# Model-written. Patronymics are made from real given names, so they are invented only when those
# run out.
title: Icelandic women's surnames
templates: {"{listed}": 10000, "{surname/icelandic-female}": 1}
parts:
  listed: {style: surname/icelandic-female, real: true}
