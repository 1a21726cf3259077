# Model-written.
title: Xhosa full names
keywords: [south african, south africa]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/xhosa-female} {surname/xhosa}"
  male: "{given/xhosa-male} {surname/xhosa}"
