# Model-written.
title: Bengali Hindu full names
keywords: [indian, india, kolkata]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/bengali-female-latin} {surname/bengali-latin}"
  male: "{given/bengali-male-latin} {surname/bengali-latin}"
