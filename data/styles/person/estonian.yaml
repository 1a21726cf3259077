# Model-written. Russian surnames, which would have to agree, are left out.
title: Estonian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/estonian-female} {family}"
  male: "{given/estonian-male} {family}"
  family:
    style: surname/estonian
    exclude: "(ov|ev|in|ski)a?$"
