# Model-written. A baptismal name, a name of their own people, or both; and the father's name.
title: Kamba full names
keywords: [kenyan, kenya]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/kenyan-christian-female} {given/kamba-female} {surname/kamba}": 1
    "{given/kenyan-christian-female} {surname/kamba}": 1
    "{given/kamba-female} {surname/kamba}": 0.5
  male:
    "{given/kenyan-christian-male} {given/kamba-male} {surname/kamba}": 1
    "{given/kenyan-christian-male} {surname/kamba}": 1
    "{given/kamba-male} {surname/kamba}": 0.5
