# Which of the base's lists are offered as styles, and the words that find them.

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

# A pattern for part of an id, and what else people might call those styles.
keywords:
  ^given/: people person first name baby character
  ^surname/: people person last family name
  ^place/: places town city village settlement
  ^street/: places road address
  ^landform/: places geography
  ^myth/: mythology legend god gods deity
  ^fantasy/: game rpg fiction
  ^nature/: biology species
  ^brand/: brands product business company
  ^drug/: medicine pharmaceutical product
  ^space/: astronomy sci-fi science
  ^colour/: color
  ^pet/|^breed/: animal
  -female|feminine|women: girl girls woman women
  -male|masculine|-men$: boy boys man men
  genera|binomials|families$: latin scientific taxonomy
  icelandic|nordic|norwegian|norway|giants-and-trolls|norse: norse viking scandinavian nordic
  danish|denmark|swedish|sweden: scandinavian nordic
  irish|ireland|scotland|wales|brittany|celtic: celtic gaelic
  russia|ukrain|polish|poland|czech|slovak|sloven|serbia|croatia|bulgaria|macedonia|belarus|bosnia: slavic
  latin-names|roman-|ancient: ancient classical
  latin-names: roman
  biblical: bible hebrew
  elf-: elves elven elvish
  dwarf: dwarves dwarven
  /orc$: orcs orcish
  /dragon$: dragons wyrm
  /demon$: demons devil fiend infernal
  /angel$: angels celestial
  /fairy$: fairies fae fey pixie sprite
  /kingdom$: realm country land places
  alien|/planet$|starships|spacers|space-settlements|callsigns: sci-fi scifi science space
  american|united-states|us-counties: usa english
  british|england: english britain uk
  arabic|algeria|egypt|morocco|syria|yemen|iraq: arab
  finland|finnish: finland finnish
  japan: japan japanese
  china|chinese|cantonese: china chinese
  korea: korea korean
  german|bavaria: germany german
  france|french: france french
  italy|italian|sicily|sardinia: italy italian
  spain|spanish: spain spanish
  portug: portugal portuguese
  greece|greek: greece greek
  ireland|irish: ireland irish
  scotland: scottish
  wales: welsh
  poland|polish: poland polish
  russia: russia russian
  netherlands|dutch: netherlands dutch holland
  sweden|swedish: sweden swedish
  norway|norwegian: norway norwegian
  denmark|danish: denmark danish
  turkey|turkish: turkey turkish
  /india: india indian
  iran|persian: iran persian
  hawaii|new-zealand|pacific: polynesian
  nahuatl: aztec
  quechua: inca
  yucatan: maya mayan
  swahili|yoruba|zulu|akan|kenya|nigeria|ghana|senegal|uganda|ethiopia|tanzania|africa: african
