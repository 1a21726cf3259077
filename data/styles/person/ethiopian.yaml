# Model-written. A person's own name and the father's. There are no surnames.
title: Ethiopian full names
keywords: [amhara, habesha]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/ethiopian-female} {given/ethiopian-male}"
  male: "{given/ethiopian-male} {given/ethiopian-male}"
