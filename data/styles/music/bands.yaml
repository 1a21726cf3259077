# Model-written.
title: Bands
templates: ["{group/band}"]
