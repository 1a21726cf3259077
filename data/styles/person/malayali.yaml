# Model-written.
title: Malayali full names
keywords: [indian, india, kerala, malayalam, south indian]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/malayali-female} {surname/malayali}"
  male: "{given/malayali-male} {surname/malayali}"
