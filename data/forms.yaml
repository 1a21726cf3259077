# What namegen knows about the forms that names take, for reading examples. Model-written.

# Small words between names. They stay as they are.
particles: [ab, af, al, ap, av, bat, ben, bin, bint, da, das, daughter, de, degli, dei, del, della,
  den, der, des, di, do, dos, du, el, ferch, ibn, la, las, le, les, los, mac, nic, son, ten, ter, ul,
  van, verch, von, y, zu, ní, ó]
# Invented names have two of these words together only as one of the pairs, and none after a saint.
linking_words: [aan, am, an, auf, bei, da, das, de, del, della, dem, den, der, des, di, do, dos, du, en,
  het, im, in, la, las, le, les, los, ob, op, sous, sur, te, ten, ter, und, van, vom, von, vor, zu, zum, zur]
linking_pairs: [aan de, aan den, aan het, an dem, an der, auf dem, auf der, bei der, de la, de las, de los,
  en la, in de, in den, in der, in het, ob der, op de, op den, op het, sous la, sous le, sous les, sur la,
  sur le, sur les, van de, van den, van der, van het, von dem, von den, von der, vor dem, vor der]
saints: [saint, sainte, sankt, santo, são, sint, st]
never_last: [aan, auf, bei, del, della, der, des, dos, het, sous, sur, ter, und, vom, von, vor, zum, zur]
prepositions: [above, across, against, among, before, beneath, beyond, into, over, through, under, upon,
  with, without]
articles: [a, an, the, das, der, die, el, il, la, las, le, les, los]
# Words before a name. They stay as they are, and some show the sex.
titles: [Admiral, Agent, Captain, Chief, Colonel, Commander, Detective, Doctor, Dr, Elder, General,
  Inspector, Lieutenant, Major, Prof, Professor, Saint, Sergeant, St]
female: [Abbess, Aunt, Auntie, Baroness, Countess, Dame, Duchess, Empress, Granny, Lady, Madam,
  Madame, Marchioness, Margravine, Miss, Mistress, Mother, Mrs, Ms, Princess, Queen, Sister, Viscountess,
  bat, bint, daughter, ferch, verch]
male: [Abbot, Baron, Brother, Count, Duke, Earl, Emperor, Father, Jarl, King, Lord, Margrave,
  Marquess, Marquis, Master, Mr, Prince, Ser, Sir, Uncle, Viscount, ap, ben, bin, ibn, son]
# One who has such a title is called after a place.
peers: [Baron, Baroness, Count, Countess, Duchess, Duke, Earl, Marchioness, Margrave, Margravine,
  Marquess, Marquis, Viscount, Viscountess]
place_titles: [Avenida, Avenue, Boulevard, Calle, Château, Piazza, Rua, Rue, Via,
  Camp, Cape, Castle, Clan, East, Fort, House, Isle, Lake, Loch, Lower, Mount, Mt, New,
  North, Port, River, San, Santa, South, Upper, West]
# Words after a name. They stay as they are.
labels: [Alpha, Associates, Avenue, Base, Beta, Bros, Brothers, Capital, Co, Colony, Company, Corp,
  Corporation, Daughters, Delta, Dynamics, Gamma, Group, Holdings, Inc, Industries, Jr, Labs, Lane,
  LLC, Ltd, Major, Minor, Omega, Outpost, Partners, Prime, Road, Secundus, Sons, Sr, Station, Street,
  Studio, Studios, Systems, Technologies, Works]

# Bundled styles that examples belong to, if most have one of the `usual` words and one has a `sure` one.
signs:
  site/parish:
    is: an English village
    sure: Chipping Magna Much Nether Parva Regis Abbas Monachorum Episcopi Upper Lower
    usual: Little Great Long Market Old High Middle North South East West Over Steeple
      Castle Church Kings Bishops Abbots Cold Green End

# In lower case, these show that the text is a sentence and no name.
sentence_words: [anything, something,
  am, are, called, goes, he, her, his, is, it, me, my, name, named, names, need, our, she,
  that, they, want, was, we, who]

# Word lists that stand for a column of given names, if they have most of them.
given_names: [diminutive, diminutive-female]

# Where several peoples have the same names, these are preferred.
peoples: [american, british, french, german, italian, spanish, portuguese, russian]

# The word lists that can fill each place in a name. Lists that are joined by commas are used together.
# Of those that hold most of a column's words, the first is taken.
kinds:
  adjective: [number, ordinal, colour, mood, doing, state, grand, material, quarter, bold, grim,
    cosy, slick, element]
  noun: ["beast,bird,fish,monster", ruler, "trade,folk", haven, weapon, relic, "thing,tool", flower, tree,
    "weather,sky", landform, group, follower, building, lair, roaming, virtue, woe, deed, body, food, flavour,
    gem, element, space, tech, star]
  epithet: [trait, nickname, trade, hunter]
  surname: [byname]
  first half: [wild, hardy, dread, homely, dainty, brand, head, colour, element, slick]
  second half: [stronghold, coat, gear, maw, petal, settlement, product, tail, doer, hearth, sting, flower, tech]

# With `about`, the kinds of a subject's words that can stand in for those of a word list.
takes:
  creatures: beast bird fish monster hunter
  people: trade folk ruler nickname
  things: thing tool relic food flower tree tech
  places: building landform lair
  stuff: element flavour gem virtue woe
  deeds: deed weather sky space
  adjectives: colour mood doing state material grand bold grim cosy slick trait
  stuff things creatures: head wild hardy dread homely dainty brand
  stuff things creatures places: byname
