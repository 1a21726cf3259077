# Model-written.
title: Gujarati full names
keywords: [indian, india, gujarat]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/gujarati-female-latin} {surname/gujarati-latin}"
  male: "{given/gujarati-male-latin} {surname/gujarati-latin}"
