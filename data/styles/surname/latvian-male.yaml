# Model-written.
title: Latvian men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/latvian
    regex: ".*[sš]"
