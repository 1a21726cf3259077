# What the roots of a world can mean, and where each meaning makes sense. Model-written.

# Each kind of name, with the nouns that it is built on. A world with few sounds has only the first two.
nouns:
  town: [town, fort, village, hall, camp, farm, wall, crossing]
  river: [river, stream, water, brook, falls]
  mountain: [mountain, peak, hill, ridge, crag]
  forest: [forest, wood, grove, thicket, glade]
  lake: [lake, pool, mere, marsh]
  island: [island, reef, rock, shoal]
  realm: [land, kingdom, country, march, domain]
  god: [lord, mother, keeper]
  family: [kin, house]

# Separate words that tell one place from another of the same name.
qualifiers: [great, lesser, upper, lower, north, south, east, west]

# The kinds of name, and the meanings that suit them all. A world takes some of each line.
suits:
  town river mountain forest lake island realm god family: black white red grey golden silver
  town river mountain forest lake island realm: green blue bright dark cold holy hidden fair lost
  town river mountain forest lake island god family: wolf raven bear eagle elk boar serpent fox hawk
    owl stag horse
  town river mountain forest lake island realm god: sun moon star mist winter summer dawn shadow
  town river mountain forest lake island: old far lonely haunted witch's giant's king's queen's
    widow's hunter's
  town river lake island family: swan heron otter salmon reed willow
  town river mountain forest island family: oak pine birch thorn yew fern heather
  town river mountain lake island realm god family: stone iron
  town river mountain lake island: copper salt flint amber
  town mountain forest island realm god: storm wind fire
  town mountain lake forest realm: high
  town mountain island realm: broken barren
  town island realm: free new
  town: market bridge mill well gate tower temple harbour ford road meadow valley
  town island realm god: sea
  river: swift winding roaring
  river lake: clear muddy bitter sweet
  river lake forest: deep silent
  river lake forest island: long broad
  river mountain lake island realm god: ice snow
  mountain: steep sharp horned
  mountain god: cloud thunder sky
  forest: tangled whispering moss
  forest realm island: wild
  god: war death harvest night dream hearth fate rain earth healing
  god family: hammer spear shield blood oath song
  family: brave proud wise

# The kinds of name that a subject's words suit, unless they are listed above.
subjects:
  creatures: town river mountain lake island god family
  people: town river mountain forest lake island
  things: town mountain island family
  places: town island realm
  stuff: town river mountain lake island realm god
  deeds: town island god
  adjectives: town mountain island realm
# Meanings that belong to a climate. A world with a subject has one only if the subject has it.
climate: ice snow winter mist rain moss fern heather reed willow pine birch yew oak meadow amber
# Creatures that give way to a subject's own.
creatures: wolf raven bear eagle elk boar serpent fox hawk owl stag horse swan heron otter salmon

# Each as a son's and as a daughter's, with {} for the father.
patronymics:
  - ["ap {}", "ferch {}"]
  - ["ab {}", "verch {}"]
  - ["ben {}", "bat {}"]
  - ["bin {}", "bint {}"]
  - ["ibn {}", "bint {}"]
  - ["mac {}", "nic {}"]
  - ["son of {}", "daughter of {}"]
  - ["{}sson", "{}sdóttir"]
  - ["{}sson", "{}sdottir"]
  - ["{}sson", "{}sdotter"]
  - ["{}son", "{}dóttir"]
  - ["{}son", "{}dottir"]
  - ["{}sen", "{}sdatter"]
  - ["{}ovich", "{}ovna"]
  - ["{}evich", "{}evna"]
  - ["{}ович", "{}овна"]
  - ["{}евич", "{}евна"]
