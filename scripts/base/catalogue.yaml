# Which of the base's lists are offered as styles.

fewest_names: 100

# Patterns for the whole id. These styles' samples were read, by a model, and found poor.
left_out:
  - (job|culture|title|tech)/.*
  - word/(?!minerals).*
  - food/(?!cheeses|beer-styles).*
  - science/(?!chemicals).*
  - brand/(cannabis-strains|newspapers|publishers|websites)
  - breed/(dogs-german|donkeys)
  - history/(battles|rulers)
  - landform/(islands|mountains|seas-and-bays)
  - language/names-in-.*
  - medicine/(bones-and-muscles|procedures)
  - music/(artists|genres|instruments)
  - myth/(biblical-women|monsters)
  - nature/(flowers|mushrooms|trees)
  - nature/(amphibian|bivalve|insect-and-spider|mammal|mite-and-scorpion|plant|snail|turtle)-common-names
  - org/political-parties
  - pet/cat-and-horse-names
  - space/meteorites
  - sport/(?!football-clubs-(europe|south-america)).*
  - street/(azerbaijani|english|hungarian|italian|kazakh|persian|turkish)
  - place/(countries-in-.*|alaska|belize|haiti|mauritius|singapore|south-africa)
  - given/(afrikaans|argentine|ghanaian|liechtenstein|new-zealand|south-african)-.*
  - (given|surname)/(armenian|macedonian).*-latin
  - surname/(afrikaans|authors|esperanto|korean-latin|walloon)
