# Model-written.
title: Fantasy towns and villages
templates: ["{fantasy/town}"]
