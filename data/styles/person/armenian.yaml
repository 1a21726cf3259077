# Model-written. A surname in -ov is a man's.
title: Armenian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/armenian-female} {hers}"
  male: "{given/armenian-male} {surname/armenian}"
  hers:
    style: surname/armenian
    exclude: "ով$"
