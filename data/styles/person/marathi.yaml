# Model-written.
title: Marathi full names
keywords: [indian, india, maharashtra]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/marathi-female} {surname/marathi}"
  male: "{given/marathi-male} {surname/marathi}"
