# Model-written. Women are Kaur and men Singh, and some add their clan's name.
title: Sikh full names
keywords: [indian, india, punjabi, punjab]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/sikh-female} Kaur": 3
    "{given/sikh-female} Kaur {surname/sikh}": 2
  male:
    "{given/sikh-male} Singh": 3
    "{given/sikh-male} Singh {surname/sikh}": 2
