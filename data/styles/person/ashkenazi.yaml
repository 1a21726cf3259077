# Model-written.
title: Ashkenazi Jewish full names
keywords: [jewish, jew, yiddish, jewish american]
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/ashkenazi-female} {surname/ashkenazi}"
  male: "{given/ashkenazi-male} {surname/ashkenazi}"
