# Model-written. A baptismal name, a name of their own people, or both; and the father's name.
title: Kalenjin full names
keywords: [kenyan, kenya]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/kenyan-christian-female} {given/kalenjin-female} {surname/kalenjin}": 1
    "{given/kenyan-christian-female} {surname/kalenjin}": 1
    "{given/kalenjin-female} {surname/kalenjin}": 0.5
  male:
    "{given/kenyan-christian-male} {given/kalenjin-male} {surname/kalenjin}": 1
    "{given/kenyan-christian-male} {surname/kalenjin}": 1
    "{given/kalenjin-male} {surname/kalenjin}": 0.5
