# Model-written.
title: Portuguese streets
templates: {"Rua {rest}": 6, "{way} {rest}": 2}
parts:
  way: [Avenida, Travessa, Largo, Praça, Alameda]
  rest: {style: street/portuguese, exclude: "^(rua|avenida|travessa|largo|praça) | d[aeo]s? "}
