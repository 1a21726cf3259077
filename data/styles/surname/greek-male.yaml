# Model-written.
title: Greek men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/greek
    regex: ".*ς"
