# Model-written. People were known by their city or their descent.
title: Ancient Greek full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/ancient-greek-female} of {city}"
  male:
    "{given/ancient-greek-male} of {city}": 3
    "{given/ancient-greek-male} {surname/ancient-greek}": 1
  city: [Abdera, Aigina, Argos, Athens, Byzantion, Chalkis, Chios, Corinth, Delos, Delphi, Elea,
    Elis, Ephesos, Eretria, Halikarnassos, Knidos, Kolophon, Kos, Kroton, Kyrene, Larissa, Lindos,
    Mantineia, Megara, Miletos, Mytilene, Naxos, Olynthos, Paros, Pergamon, Phokaia, Rhodes, Samos,
    Sikyon, Sinope, Smyrna, Sparta, Syracuse, Tanagra, Taras, Tegea, Thasos, Thebes]
