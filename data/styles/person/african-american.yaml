# Model-written.
title: African American full names
keywords: [black, black american, afro american]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/african-american-female} {surname/african-american}"
  male: "{given/african-american-male} {surname/african-american}"
