# Model-written.
title: Hospitals
keywords: [hospital, clinic, medical, asylum, infirmary]
templates:
  "{words/head}{town} {kind}": 4
  "St. {saint}'s {kind}": 3
  "{words/family} Memorial {plain}": 2
  "{words/tree} {feature} {kind}": 3
  "{words/head}{town} {special} Hospital": 3
  "{words/head}{town} County {plain}": 1
parts:
  town: [brook, dale, field, ford, haven, mont, port, ridge, side, view, wood]
  kind: [Hospital, Medical Center, Health Center, General Hospital, Clinic, Infirmary]
  plain: [Hospital, Medical Center]
  special: [Children's, Community, Regional, Rehabilitation, University, Veterans, Women's]
  feature: [Grove, Hill, Park, Ridge, Valley, Springs]
  saint: [Agnes, Alban, Andrew, Anne, Anthony, Barnabas, Brendan, Bridget, Catherine, Clare,
    Dominic, Elizabeth, Francis, George, Helen, Joseph, Jude, Luke, Margaret, Mark, Martin, Mary,
    Michael, Patrick, Paul, Peter, Raphael, Teresa, Vincent]
