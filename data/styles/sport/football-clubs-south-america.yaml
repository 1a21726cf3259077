# Model-written.
title: South American football clubs
keywords: [football, soccer, team, club, sport]
templates:
  "{before} {city}": 4
  "{crowd} de {city}": 2
  "{city} {after}": 2
parts:
  before: [Atlético, Deportivo, Club, Sportivo, Racing, Real, Unión, Sporting, Alianza]
  crowd: [Estudiantes, Defensores, Independiente, Nacional, Juventud, Huracán, Cóndores, Mineros]
  after: [Central, Juniors, Unido, Wanderers, FC]
  city:
    style: place/argentina,place/chile,place/colombia
    regex: "(san |santa |villa )?\\w+"
