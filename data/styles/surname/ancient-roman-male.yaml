# Model-written.
title: Ancient Roman men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/ancient-roman
    regex: ".*ius"
