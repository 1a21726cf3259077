# Model-written. Patronymics are made from real given names, so they are invented only when those
# run out.
title: Russian patronymics
templates: {"{listed}": 10000, "{surname/russian-patronymics}": 1}
parts:
  listed: {style: surname/russian-patronymics, real: true}
