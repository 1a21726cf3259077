# Model-written. Patronymics are made from real given names, so they are invented only when those
# run out.
title: Russian patronymics in Latin letters
templates: {"{listed}": 10000, "{surname/russian-patronymics-latin}": 1}
parts:
  listed: {style: surname/russian-patronymics-latin, real: true}
