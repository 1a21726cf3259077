# Model-written.
title: Igbo full names
keywords: [nigerian, nigeria, ibo]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/igbo-female} {surname/igbo}"
  male: "{given/igbo-male} {surname/igbo}"
