# Model-written. The second name is the father's own.
title: Tamil full names
keywords: [indian, india, south indian]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/tamil-female-latin} {surname/tamil-latin}"
  male: "{given/tamil-male-latin} {surname/tamil-latin}"
