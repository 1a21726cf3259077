# Model-written. Many Kenyan names belong to one sex.
title: Kenyan full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/kenyan-female} {hers}"
  male: "{first} {his}"
  first:
    style: given/kenyan-male
    exclude: "^(wanj[ia]|wambui|wang[au][ri]|wairimu|waithera|njeri|njoki|muthoni|mumbi|nya|che[bplmr]|je[bplmr]|a(kinyi|tieno|chieng|dhiambo|wuor|uma|nyango|wino|koth|oko))"
  hers:
    style: surname/kenyan
    exclude: "^ki[pb]"
  his:
    style: surname/kenyan
    exclude: "^(wanj[ia]|wambui|wang[au][ri]|wairimu|waithera|njeri|njoki|muthoni|mumbi|nya|che[bplmr]|je[bplmr]|a(kinyi|tieno|chieng|dhiambo|wuor|uma|nyango|wino|koth|oko))"
