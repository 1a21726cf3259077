# Model-written.
title: Telugu full names
keywords: [indian, india, south indian]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/telugu-female} {surname/telugu}"
  male: "{given/telugu-male} {surname/telugu}"
