# Model-written. A person's own name, the father's and the grandfather's, in Somali spelling.
title: Somali full names
keywords: [somalia, african]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/somali-female} {given/somali-male} {given/somali-male}"
  male: "{given/somali-male} {given/somali-male} {given/somali-male}"
