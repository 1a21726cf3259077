# Model-written. A baptismal name, often a name of their own people, and the father's name.
title: Luhya full names
keywords: [kenyan, kenya]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/kenyan-christian-female} {given/luhya-female} {surname/luhya}": 1
    "{given/kenyan-christian-female} {surname/luhya}": 1
  male:
    "{given/kenyan-christian-male} {given/luhya-male} {surname/luhya}": 1
    "{given/kenyan-christian-male} {surname/luhya}": 1
