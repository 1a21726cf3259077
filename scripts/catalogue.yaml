# What scripts/catalogue.py needs to list the styles. All of it is model-written. Keys that are not
# ids are patterns for part of an id.

# The order of `namegen styles`: by the first pattern that fits, and then by id.
order:
  - ^fantasy/(elf-female|elf-male|dwarf)$
  - ^venue/tavern
  - ^fantasy/(town|wizard|orc|dragon|kingdom|surname|vampire)$
  - ^(person/american|person/unisex|given/american-(fe)?male|surname/american|place/england)$
  - ^(brand/startup|vessel/pirate-ship|group/guild|myth/norse)
  - ^fantasy/
  - ^(venue|vessel|group|item|title|scifi|site|character|event)/|^landform/|^pet/
  - ^(given|surname|person)/(british|irish|scottish|french|german|italian|spanish|japanese)(-(fe)?male)?$
  - ^(myth|brand|pet|codename|colour|space|music|landform)/
  - ^person/
  - ^(given|surname)/(?!.*(world|rare))
  - ^place/(world-cities|united-states|usa|scotland|france|germany|italy|spain)$
  - ^place/
  - ^(?!nature/)
  - common-names$
  - ^(?!.*beetle)

# Twenty names of each of these were read, by a model, and found poor, or it repeats another style.
# They are not listed, but their ids work.
hidden:
  - ^person/(composers|painters|scientists|writers)$
  - ^street/(czech|icelandic|norwegian|slovak|ukrainian)$
  - ^(brand/tech|fantasy/goblin-places|medicine/diseases|language/families|science/chemicals)$
  - ^(fantasy/human-towns|music/bands)$
  - ^given/(australian-female|senegalese-male|luxembourgish-male|pakistani|world-unisex.*)$
  - ^place/world-cities-cyrillic$
  - ^surname/(chinese-latin|senegalese|south-african)$
  - ^(given|surname)/(european|african|hispanic)-american

# The styles that name people or other beings, which a search for "irish nurse" or "orc woman" keeps to.
names_people:
  - ^(given|surname|person|character)/
  - ^fantasy/(dwarf|elf|orc|halfling)(-(fe)?male)?$
  - ^fantasy/(dragon|surname|vampire|wizard|alien|angel|catfolk|demon|dragonborn|drow|fairy|giant)$
  - ^fantasy/(gnome|goblin|god|ironlanders|kobold|lizardfolk|merfolk|spacers|tiefling|troll|werewolf|witch)$
  - ^(myth/(norse|greek|egyptian-gods|biblical-men)|scifi/(robot|handle))$

# Lists that the base never saw, but reads as examples.
also: [given/estonian-male, surname/croatian, surname/slovak]

# A title is made from its kind's pattern, unless it is here or in the style's own file.
kinds:
  given: "{people} {sex}names"
  surname: "{people} {sex}surnames"
  place: "Towns of {variety}"
  street: "{people} streets"
  language: "Languages of {variety}"
  nature: "{variety}"
titles:
  brand/typefaces: Typefaces
  drug/antibodies: Antibody drugs
  drug/generic-names: Generic drug names
  drug/trade-names: Medicine brands
  fantasy/alien: Aliens
  fantasy/angel: Angels
  fantasy/arachnid-places: Lairs of spider folk
  fantasy/demon: Demons
  fantasy/dragon: Dragons
  fantasy/dwarf: Dwarves
  fantasy/elf-female: Elf women
  fantasy/elf-male: Elf men
  fantasy/gnome: Gnomes
  fantasy/goblin: Goblins
  fantasy/ironlanders: Frontier folk
  fantasy/kingdom: Kingdoms
  fantasy/orc: Orcs
  fantasy/planet: Planets
  fantasy/serpent-places: Lairs of serpent folk
  fantasy/spacers: Spacefarers
  food/cheeses: Cheeses
  history/latin-names-feminine: Women's names in classical Latin
  history/latin-names-masculine: Men's names in classical Latin
  language/pacific: Languages of the Pacific
  myth/biblical-men: Men of the Bible
  myth/biblical-names-greek: Names of the Bible in Greek letters
  myth/biblical-names-hebrew: Names of the Bible in Hebrew letters
  myth/biblical-places-and-peoples: Places and peoples of the Bible
  myth/egyptian-gods: Egyptian gods
  myth/greek: Greek gods and heroes
  myth/norse: Norse gods and heroes
  place/ancient-world: Towns of the ancient world
  place/ancient-world-greek: Towns of the ancient world in Greek letters
  place/ancient-levant: Towns of the ancient Levant
  place/basque-country: Towns of the Basque Country
  place/berber: Berber towns
  place/cantonese: Cantonese towns
  place/celtic: Celtic towns
  place/democratic-republic-of-the-congo: Towns of the Congo
  place/dominican-republic: Towns of the Dominican Republic
  place/inuit: Inuit places
  place/nahuatl: Aztec towns
  place/netherlands: Towns of the Netherlands
  place/nordic: Nordic towns
  place/philippines: Towns of the Philippines
  place/quechua: Inca towns
  place/roman-empire: Towns of the Roman Empire
  place/swahili: Swahili towns
  place/united-arab-emirates: Towns of the United Arab Emirates
  place/united-states: Towns of the United States
  place/us-counties: Counties of the United States
  place/world-regions: Regions of the world
  space/lunar-features: Craters of the Moon
  space/moons: Moons
  space/stars: Stars
  surname/russian-patronymics: Russian patronymics
  surname/russian-patronymics-latin: Russian patronymics in Latin letters
  word/minerals: Minerals
# The last word of an id, and how a title says it.
endings:
  latin: " in Latin letters"
  romanized: " in Wade-Giles spelling"
  arabic: " in Arabic letters"
  cyrillic: " in Cyrillic letters"
  greek: " in Greek letters"
  hebrew: " in Hebrew letters"
  kana: " in kana"
  rare: ", rare"
  midcentury: " of the mid-century"
  modern: " of today"
  vintage: " of old"

# Words for one country, people or language. A style with any of them in its id is found by all.
peoples:
  - afghanistan afghan pashto dari
  - albania albanian
  - algeria algerian
  - angola angolan
  - argentina argentine argentinian
  - armenia armenian
  - australia australian aussie
  - austria austrian
  - azerbaijan azerbaijani azeri
  - bangladesh bangladeshi bengal bengali
  - basque euskara
  - bavaria bavarian
  - belarus belarusian
  - bolivia bolivian
  - bosnia bosnian
  - botswana tswana
  - brazil brazilian brasil
  - british england english britain uk brit briton
  - brittany breton
  - bulgaria bulgarian
  - cambodia cambodian khmer
  - cameroon cameroonian
  - canada canadian
  - catalonia catalan
  - chile chilean
  - china chinese mandarin
  - colombia colombian
  - congo congolese
  - croatia croatian
  - cuba cuban
  - cyprus cypriot
  - czechia czech bohemian
  - denmark danish dane
  - ecuador ecuadorian
  - egypt egyptian
  - estonia estonian
  - ethiopia ethiopian amharic
  - finland finnish finn suomi
  - flanders flemish belgium belgian
  - france french
  - friesland frisian
  - galicia galician
  - gambia gambian
  - georgia georgian
  - germany german deutsch
  - ghana ghanaian akan
  - greece greek
  - guatemala guatemalan
  - hawaii hawaiian
  - honduras honduran
  - hungary hungarian magyar
  - iceland icelandic
  - india indian hindu
  - indonesia indonesian
  - iran iranian persian persia farsi
  - iraq iraqi
  - ireland irish
  - israel israeli hebrew jewish
  - italy italian
  - japan japanese anime samurai ninja shogun
  - jordan jordanian
  - karnataka kannada
  - kazakhstan kazakh
  - kenya kenyan
  - kerala malayalam
  - korea korean
  - kurdish kurd
  - kyrgyzstan kyrgyz
  - laos lao laotian
  - latvia latvian
  - libya libyan
  - lithuania lithuanian
  - luxembourg luxembourgish
  - macedonia macedonian
  - madagascar malagasy
  - malaysia malaysian malay
  - mesopotamia mesopotamian sumerian babylonian
  - mexico mexican
  - mongolia mongolian mongol
  - morocco moroccan
  - myanmar burma burmese
  - netherlands dutch holland
  - nicaragua nicaraguan
  - nigeria nigerian
  - norway norwegian
  - pakistan pakistani urdu
  - palestinian palestine
  - panama panamanian
  - paraguay paraguayan guarani
  - philippines filipino tagalog
  - poland polish pole
  - portugal portuguese
  - quebec quebecois
  - roman rome
  - romania romanian
  - russia russian
  - sardinia sardinian
  - scotland scottish scots scot
  - senegal senegalese wolof
  - serbia serbian serb
  - sicily sicilian
  - slovakia slovak
  - slovenia slovene slovenian
  - spain spanish spaniard
  - sudan sudanese
  - sweden swedish swede swede
  - switzerland swiss
  - syria syrian
  - tajikistan tajik
  - tanzania tanzanian
  - thailand thai
  - tibet tibetan
  - tunisia tunisian
  - turkey turkish turkiye turk turk
  - turkmenistan turkmen
  - uganda ugandan
  - ukraine ukrainian
  - uruguay uruguayan
  - uzbekistan uzbek
  - venezuela venezuelan
  - vietnam vietnamese
  - wales welsh
  - walloon wallonia
  - yemen yemeni

# What else people might call these styles. A hyphen joins the words of a phrase.
keywords:
  ^given/: people person first first-name baby character given forename
  ^surname/: people person last last-name family family-name
  ^person/: people person full full-name character npc
  ^place/: places town city village settlement
  ^street/: places road address
  ^landform/: places geography
  ^myth/: mythology legend god gods deity
  ^(fantasy|venue|group|item|title|site|character|event)/: rpg fiction fantasy dnd
  ^scifi/: sci-fi scifi science-fiction future futuristic
  ^nature/: biology species
  ^brand/: brands product business company
  ^drug/: medicine pharmaceutical product pill
  ^space/: astronomy sci-fi science
  ^pet/|^breed/: animal
  unisex: gender-neutral neutral nonbinary non-binary androgynous genderless
  -female|feminine|women: girl girls woman women lady
  -male|masculine|-men$: boy boys man men gentleman guy
  genera|binomials|families$: latin scientific taxonomy
  lizard-and-snake-genera: dinosaur reptile
  icelandic|nordic|norwegian|norway|norse: norse viking scandinavian nordic
  danish|denmark|swedish|sweden: scandinavian nordic
  irish|ireland|scotland|scottish|wales|welsh|brittany|celtic: celtic gaelic
  russia|ukrain|polish|poland|czech|slovak|sloven|serbia|croatia|bulgaria|macedonia|belarus|bosnia: slavic
  latin-names|roman-|ancient: ancient classical
  latin-names: roman
  old-english: anglo-saxon saxon medieval
  biblical: bible hebrew
  (given|person)/british: victorian edwardian
  elf-: elves elven elvish
  dwarf: dwarves dwarven
  /orc$: orcs orcish
  /dragon$: dragons wyrm
  /demon$: demons devil fiend infernal
  /angel$: angels celestial
  /kingdom$: realm country land places empire nation
  /planet$: world
  alien|/planet$|starships|spacers|space-settlements: sci-fi scifi science space
  (?<!-)american|united-states|us-counties: usa america american us
  /(arabic|algeria|egypt$|egypt-|morocco|syria|yemen|iraq|saudi|jordan|libya|tunisia): arab arabic muslim
  cantonese|hong-kong: china chinese
  bavaria: germany german
  sicily|sardinia: italy italian
  mexic|chile|colombia|argentin: hispanic latino
  hawaii|maori|new-zealand|pacific: polynesian
  yucatan: maya mayan
  nahuatl: aztec
  quechua: inca peru peruvian
  /kingdom$|fantasy/region: continent
  /wizard$: mage sorcerer warlock necromancer
  given/american-(fe)?male|person/american$|british-(fe)?male: human
  yoruba: nigeria nigerian
  swahili|yoruba|igbo|hausa|xhosa|zulu|akan|kenya|nigeria|ghana|senegal|uganda|ethiopia|tanzania|africa(?!n-am): african
