# Model-written. The mother's maiden name may stand before the father's surname.
title: Filipino full names
keywords: [filipina, philippines, philippine, pinoy, pinay, tagalog]
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/filipino-female} {surname/filipino}": 1
    "{given/filipino-female} {surname/filipino} {surname/filipino}": 1
  male:
    "{given/filipino-male} {surname/filipino}": 1
    "{given/filipino-male} {surname/filipino} {surname/filipino}": 1
