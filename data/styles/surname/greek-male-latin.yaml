# Model-written.
title: Greek men's surnames in Latin letters
templates: ["{his}"]
parts:
  his:
    style: surname/greek-latin
    regex: ".*s"
