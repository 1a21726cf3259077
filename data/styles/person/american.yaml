# Model-written. The weights are estimates of each community's percent of the Americans who were born
# in a year, here or abroad.
title: American full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/european-american-female} {surname/european-american}":
      &european {1880: 86.5, 1920: 87, 1940: 82, 1960: 72, 1980: 60, 2000: 55, 2020: 52}
    "{person/african-american-female}":
      &african {1880: 12.5, 1920: 10.5, 1960: 12.5, 2020: 15}
    "{person/hispanic-american-female}":
      &hispanic {1880: 0.8, 1920: 2, 1940: 5, 1960: 10.5, 1980: 19, 2000: 25, 2020: 26}
    "{given/european-american-female} {surname/asian-american}":
      &asian {1880: 0.2, 1920: 0.4, 1940: 2, 1960: 5, 1980: 7}
  male:
    "{given/european-american-male} {surname/european-american}":
      *european
    "{person/african-american-male}":
      *african
    "{person/hispanic-american-male}":
      *hispanic
    "{given/european-american-male} {surname/asian-american}":
      *asian
