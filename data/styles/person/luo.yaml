# Model-written. A baptismal name, a name of their own people, or both; and the father's name.
title: Luo full names
keywords: [kenyan, kenya]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/kenyan-christian-female} {given/luo-female} {surname/luo}": 1
    "{given/kenyan-christian-female} {surname/luo}": 1
    "{given/luo-female} {surname/luo}": 0.5
  male:
    "{given/kenyan-christian-male} {given/luo-male} {surname/luo}": 1
    "{given/kenyan-christian-male} {surname/luo}": 1
    "{given/luo-male} {surname/luo}": 0.5
