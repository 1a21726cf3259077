"""Examples with parts: what is read from them, and what comes out."""

import itertools
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import namegen
from namegen import NameGenerator, NamegenError, SampleOptions
from namegen.data.english import lexicon
from namegen.lists.typed_names import typed_names
from namegen.naming.styles import induce as induction
from namegen.naming.styles import stock
from namegen.naming.styles.induce import induce
from namegen.naming.styles.peoples import is_a_given_name

from support import made_up

HEROES = "Kael Stormwind, Mira Ashdown, Torin Blackwood, Elara Voss"
RULERS = "Aldric the Bold, Berengar the Wise, Osmund the Red, Godwin the Grey"
POLES = "Anna Kowalska, Piotr Nowak, Zofia Wiśniewska, Marek Zieliński"
MIXED = "Kargrim, Brondur, Dorrik, The Sleepy Camel, The Shrew and Flute"
CODES = "RX-78, TK-421, MV-09, QL-530"


def sample(examples, num=20, **keys):
    return namegen.sample(num, examples=examples, seed=0, **keys)


def notices_of(base, examples, **keys):
    notices = []
    base.grammar(SampleOptions(examples=examples, **keys), notices.append)
    return notices


def words_of(kind):
    return stock.word_list(f"words/{kind}").words


@pytest.mark.parametrize(
    ("examples", "form", "pattern"),
    [
        (HEROES, "a given name, two joined words", r"[A-Z][a-z]+ [A-Z][a-z]{5,}"),
        ("Ysmeri Vael, Olvenna Tor, Tessaly Quorn", "a given name, a surname", r"\w{6,7} \w{3,5}"),
        (RULERS, 'a given name, "the", an epithet', r"\w+ the [A-Z][\w-]+"),
        ("Wennet ap Odrin, Garrod ap Edrec", 'a given name, "ap", a second name', r"\w+ ap \w+"),
        (
            "Brakka gur-Ulgoth, Ushka gur-Marruk",
            'a given name, "gur-", a second name',
            r"\w+ gur-[A-Z]\w+",
        ),
        ("Port Averil, Port Sunder, Port Kessick", '"Port", a place', r"Port \w+"),
        ("Ulfa Ravnok, Teg Ravnok, Orsk Ravnok", 'a given name, "Ravnok"', r"\w+ Ravnok"),
        ("Zorvex Inc, Quillon Inc, Tavira Inc", 'a name, "Inc"', r"\w+ Inc"),
        (CODES, "a code", r"[A-Z]{2}-\d{2,3}"),
        ("NCC-1864, NCC-2893", "a code", r"NCC-[1-9]\d{3}"),
        ("Tessaly-4b, Orrin-22c, Veshti-186f", "a name, a code", r"[A-Z][a-z]+-\d{1,3}[a-z]"),
        ("Keldor IV, Varnis II, Thessik IX", "a name, a code", r"\w+ [IVX]+"),
        ("CloudNest, DataForge, PixelPine", "two joined words", "([A-Z][a-z]+){2}"),
        ("Sings-At-Dawn, Walks-At-Dusk", 'a noun, "-At-", a noun', r"\w+s-At-\w+"),
        ("Walks-The-River, Counts-The-Stars", 'a noun, "-The-", a noun', r"\w+s-The-\w+"),
        ("ka'reth vol, shi'an dor, tel'vash kur", "a given name, a surname", r"[a-z']+ [a-z]+"),
        ("GROK THE BOLD, ZUGMAR THE RED", 'a given name, "the", an epithet', r"[A-Z]+ THE [A-Z-]+"),
    ],
)
def test_what_is_shared_stays_and_the_user_is_told_the_form(base, examples, form, pattern):
    notice, *others = notices_of(base, examples)
    assert notice.plain == f"read as: {form}"
    assert others == ([induction.NO_PEOPLE] if form == "a given name, a surname" else [])
    assert [name for name in sample(examples, 8) if not re.fullmatch(pattern, name)] == []


@pytest.mark.parametrize("examples", [HEROES, RULERS, POLES])
def test_the_examples_own_parts_are_rare(examples):
    own = set(examples.replace(",", "").split()) - {"the"}
    assert sum(not own.isdisjoint(name.split()) for name in sample(examples, 100)) <= 3


def test_an_invented_given_name_is_no_english_word():
    names = sample("Pim Dorrak, Wix Tarrun, Brek Ollund", 60)
    assert [name for name in names if name.split()[0].lower() in lexicon()] == []


@pytest.mark.parametrize(
    ("examples", "kind"),
    [
        ("Ravenhold, Stormgate, Blackspire, Wolfkeep, Frostwatch", "stronghold"),
        ("Ashpelt, Mossfoot, Rookfang, Dawnwhisker, Thistletail", "coat"),
        ("Grik the Gutter, Snag the Biter, Mog the Sneak", "nickname"),
        (RULERS, "trait"),
    ],
)
def test_a_column_is_judged_as_a_whole(examples, kind):
    ends = tuple(word.lower() for word in words_of(kind))
    assert all(name.lower().endswith(ends) for name in sample(examples))


def test_short_names_that_happen_to_be_words_are_names():
    names = sample("Pip, Wick, Tam, Bree")
    assert sum(name in words_of("petname") for name in names) >= 15
    assert induce(["Kirk"]).style is None
    assert induce(["Snag", "Grub", "Mog"]).style is None
    assert sample("Oak, Elm, Yew", 5, regex=".{4,}")[0] in words_of("tree")


def test_names_that_split_into_words_by_chance_are_no_compounds():
    assert induce(["Garrod", "Hadwin", "Tarpen"]).style is None


def test_forms_come_in_their_shares_and_are_not_crossed():
    names = sample(MIXED, 50)
    assert 18 <= sum(name.startswith("The ") for name in names) <= 22
    assert all(name.startswith("The ") or " " not in name for name in names)
    names = sample("Ulfa Ravnok, Teg Murzak, Orsk Drevik, Hidden Valley, Sunken Marsh", 30)
    are_words = Counter(tuple(word.lower() in lexicon() for word in name.split()) for name in names)
    assert are_words.keys() == {(True, True), (False, False)} and 10 <= are_words[True, True] <= 14


def test_forms_that_share_a_column_do_not_share_its_names():
    names = sample("Admiral Odrin, Captain Pellam, Doctor Corvel", 30)
    assert len({name.split()[1] for name in names}) == 30


def test_real_people_give_others_of_that_people_who_agree_in_sex(base):
    women, men = (set(stock.real_names(f"given/polish-{sex}")) for sex in stock.SEXES)
    names = [name.split() for name in sample(POLES, 100)]
    assert all(given in women | men for given, _ in names)
    assert all(given in women for given, family in names if family.endswith("ska"))
    assert all(given in men for given, family in names if family.endswith("ski"))
    assert notices_of(base, POLES) == [
        "read as: a real Polish name; real=false invents names instead"
    ]
    assert all(name.split()[0] not in women | men for name in sample(POLES, real=False))
    assert set(sample(POLES, 4, real=True)) == set(POLES.split(", "))


@pytest.mark.parametrize(
    ("examples", "given", "place"),
    [
        ("Emily Carter, Sarah Mitchell, Jessica Brooks", "british-female", 0),
        ("Hans Müller, Klaus Weber, Peter Fischer", "german-male", 0),
        ("Hiroshi Tanaka, Kenji Watanabe, Takashi Sato", "japanese-male", 0),
        ("Tanaka Hiroshi, Watanabe Kenji, Sato Takashi", "japanese-male", 1),
        ("José García, Antonio Ruiz, Manuel López", "spanish-male", 0),
        ("Mrs Alex Carter, Mrs Sam Mitchell, Mrs Robin Wood", "(british|american)-female", 1),
    ],
)
def test_they_keep_the_examples_sex_order_and_number_of_words(examples, given, place):
    lists = [label for label in stock.real_list_ids() if re.fullmatch(f"given/{given}", label)]
    known = {name for label in lists for name in stock.real_names(label)}
    spaces = examples.split(",")[0].count(" ")
    names = sample(examples, 100)
    fitting = [n for n in names if n.count(" ") == spaces and n.split()[place] in known]
    assert len(fitting) >= 70  # Some real names have a space of their own.


@pytest.mark.parametrize(
    ("examples", "people"),
    [
        ("Nguyen Van Minh, Tran Thi Lan, Le Van Hung, Pham Thi Mai", "Vietnamese"),
        ("Anh Nguyen, Minh Tran, Linh Pham", "Vietnamese"),
        ("Jose Garcia Lopez, Carmen Fernandez Ruiz, Antonio Sanchez Diaz", "Spanish"),
        ("DeShawn Washington, Keisha Jefferson, Jamal Banks, Latoya Freeman", "African American"),
        ("Harpreet Singh, Gurdeep Kaur, Manjit Singh, Jaspreet Kaur", "Sikh"),
        ("Chinedu Okafor, Ngozi Eze, Emeka Nwosu", "Igbo"),
        ("Chinedu Okafor, Yetunde Balogun, Sani Abubakar", "Nigerian"),
        ("Tigist Alemu, Dawit Bekele, Meron Tesfaye", "Ethiopian"),
        ("Miriam Goldberg, Saul Katz, Rivka Shapiro", "Ashkenazi Jewish"),
    ],
)
def test_typical_examples_are_recognised_with_or_without_accents(base, examples, people):
    assert [notice.plain for notice in notices_of(base, examples)] == [
        f"read as: a real {people} name"
    ]


def test_names_that_a_people_merely_could_have_are_invented_and_said_to_be(base):
    examples = "Lyra Vance, Corin Thackeray, Edda Holloway, Tobias Crane"
    assert notices_of(base, examples)[1:] == [induction.NO_PEOPLE]


def test_real_given_names_stay_real_and_words_stay_near_their_examples():
    names = sample("Mary Red Elk, Joseph Two Bears, Thomas Yellow Hawk, Anna Little Crow", 40)
    assert all(is_a_given_name(name.split()[0]) for name in names)
    animals = {word for kind in ("beast", "bird", "fish", "monster") for word in words_of(kind)}
    lasts = [name.split()[2] for name in names]
    assert all(any(last.startswith(animal[:-2]) for animal in animals) for last in lasts)
    is_counted = [name.split()[1] in words_of("number") for name in names]
    assert any(is_counted) and not any(
        last in animals - {"Deer", "Elk", "Sheep", "Moose"}
        for last in itertools.compress(lasts, is_counted)
    )


@pytest.mark.parametrize(
    ("examples", "people"),
    [
        ("Dmitri Volkov, Anastasia Petrova, Sergei Ivanov", "Russian"),
        ("Dmitriy Volkov, Anastasiya Petrova, Sergey Ivanov", "Russian"),
        ("Wanjiru Kamau, Njoroge Mwangi, Wambui Kariuki", "Kikuyu"),
    ],
)
def test_a_people_is_known_in_any_usual_spelling_and_form(base, examples, people):
    assert f"read as: a real {people} name" in notices_of(base, examples)[0]


def test_a_reading_is_called_a_guess_if_no_two_examples_share_a_form(base):
    assert induction.A_GUESS in notices_of(base, "Neo-Tokyo, New Avalon, Nova Roma")


def test_letters_that_all_the_examples_share_stay_in_every_form():
    assert all(n.startswith("SS ") for n in sample("SS Aurora, SS Northern Star, SS Wanderer", 30))


def test_a_familiar_name_after_an_adjective_gives_familiar_names():
    names = sample("Big Tony, Little Sal, Fat Louie, Skinny Pete", 20)
    assert {name.split()[1] for name in names} <= set(words_of("diminutive"))


def test_the_other_words_of_the_examples_settle_the_sense_of_a_word():
    names = sample("Windy Gap, Dead Man's Gulch, Coyote Flats, Dry Creek", 300)
    words = {word for name in names for word in name.split()}
    assert "Ridge" in words and words.isdisjoint({"Garage", "Bedroom", "Revenue", "Ratio"})


def test_a_substitute_is_near_in_meaning_and_the_rest_of_its_kind_is_a_last_resort():
    examples = "The Grey Wolf, The White Fox, The Black Bear"
    nouns = {name.split()[-1] for name in sample(examples, 100)}
    assert len(nouns) <= 32 and nouns.isdisjoint({"Herring", "Lobster", "Cuckoo"})
    assert len(set(sample(examples, 1500))) == 1500


@pytest.mark.parametrize(
    ("examples", "pattern"),
    [
        (
            'Tony "Two Fingers" Marino, Sal "The Nose" Greco, Vinnie "Knuckles" Russo',
            r'\w+ "[\w ]+" [\w\' ]+',
        ),
        (
            "Duke of Marlingham, Earl of Wexcombe, Viscount Ashby, Baroness Thornleigh",
            r"(Duke of|Earl of|Viscount|Baroness) \w+",
        ),
        (
            "Little Snoring, Nether Wallop, Chipping Sodbury, Much Hadham, Upper Slaughter",
            r"(?!\w+ing \w+ing$)\w+ [\w ]+",
        ),
    ],
)
def test_every_word_keeps_its_role(base, examples, pattern):
    assert [name for name in sample(examples) if not re.fullmatch(pattern, name)] == []
    assert "an adjective" not in notices_of(base, examples)[0]


def test_one_odd_example_gets_no_form_of_its_own(base):
    examples = "Kargrim, Brondur, Dorrik, Thrain, The Sleepy Camel"
    assert all(name.isalpha() for name in sample(examples, 30))
    assert notices_of(base, examples)[-1].endswith('unlike the other examples: "The Sleepy Camel"')


def test_examples_that_all_differ_in_form_are_said_to_be_guessed_at(base):
    examples = "Blood Moon Rising, Winter's Last Breath, A Crown of Ashes"
    assert notices_of(base, examples)[1:] == [induction.A_GUESS]


def test_only_a_people_that_has_that_custom_is_read_with_its_family_name_first(base):
    assert "real" not in notices_of(base, "Black Bess, Young Jack, Long Morgan")[0].plain


def test_a_sentence_is_refused_rather_than_read_as_names():
    with pytest.raises(NamegenError, match="no form was found"):
        sample("my wizard is called Ysmeri, her brother goes by Tessaly")


def test_real_first_names_give_none_that_is_cut_short():
    examples = [
        *stock.real_names("given/spanish-male")[:40],
        *stock.real_names("given/british-male")[:40],
    ]
    real = [
        name
        for label in ("spanish", "mexican")
        for name in stock.real_names(f"given/{label}-male")[:300]
    ]
    names = sample([name for name in examples if " " not in name], 150)
    assert [name for name in names if any(other.startswith(name) for other in real)] == []


def test_single_real_names_get_a_pointer_to_their_style(base):
    (notice,) = notices_of(base, "Oliver, Henry, Arthur, George")
    assert "style=given/british-male real=true" in notice
    assert notices_of(base, "Ysmeri, Olvenna, Tessaly") == []


def test_if_no_form_is_found_the_user_is_told(base):
    examples = "Ulo Vek Tarn Isk Moru Dath, Eshk Ovu Lir Zan Korr Imu"
    with pytest.raises(
        NamegenError, match='split as: "Eshk Ovu Lir Zan Korr Imu", "Ulo'
    ) as refusal:
        notices_of(base, examples)
    assert refusal.value.remedies == {"words": "false"}
    Path("saved.yaml").write_text(f"examples: [{examples}]")  # A saved file goes on working.
    assert len(namegen.sample(3, style="saved.yaml")) == 3
    assert notices_of(base, examples, words=False)[0].startswith("under 3")
    assert "letter by letter" in notices_of(base, HEROES, style="place/wales")[0]


def test_a_long_list_on_a_subject_of_its_own_keeps_to_its_words():
    nouns = sorted(w for w, kinds in lexicon().items() if kinds == ("", "food") and len(w) > 5)[::4]
    examples = [f"{a} {b}".title() for a, b in zip(nouns[:40], nouns[40:80], strict=True)]
    assert set(" ".join(sample(examples, 50)).split()) <= set(" ".join(examples).split())


@pytest.mark.parametrize(
    "examples",
    [
        HEROES,
        RULERS,
        POLES,
        MIXED,
        CODES,
        "Pip,Wick,Tam",
        "Grok,Zug,Morg",
        "THE RED FOXES, THE OLD HOUND",
        "No: 007, Yes #1",
    ],
)
def test_the_style_file_that_inspect_prints_gives_the_same_names(namegen, examples):
    Path("own.yaml").write_text(
        namegen("inspect", f"examples={examples}", "format=yaml").out, "utf-8"
    )
    own, direct = (
        namegen("sample", key, "seed=2", "num=8")
        for key in ("style=own.yaml", f"examples={examples}")
    )
    assert own.lines == direct.lines and len(own.lines) == 8


def test_inspect_says_the_form_and_has_yaml_only_for_examples(namegen):
    assert '"the", an epithet' in namegen("inspect", f"examples={RULERS}").out
    assert "format=yaml is for examples" in namegen("inspect", "format=yaml").err


@pytest.mark.parametrize(
    "text",
    [
        "Ann, Bo, Cy and Di",
        "Ann, Bo, Cy, and Di.",
        "Ann, Bo, Cy & Di",
        "Ann, Bo, Cy, & Di",
        "Ann and Bo and Cy and Di",
        "1. Ann 2. Bo 3. Cy 4. Di",
        "1) Ann, 2) Bo, 3) Cy, 4) Di",
        "1. Ann\n2. Bo\n3. Cy\n4. Di\n",
        "- Ann\n- Bo\n- Cy\n- Di",
        "• Ann • Bo • Cy • Di",
        "Ann\r\nBo\r\nCy\r\nDi",
        "Ann / Bo / Cy / Di",
        "Ann | Bo | Cy | Di",
        "something like Ann, Bo, Cy or maybe Di",
        "Names such as Ann, Bo, Cy or Di, etc.",
        "e.g. Ann, Bo, Cy, perhaps Di...",
    ],
)
def test_a_list_as_people_type_it(text):
    assert typed_names(text) == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize(
    "text",
    [
        MIXED,
        "Smith & Sons, Barlow & Finch, Hargrove & Pike",
        "Salt and Pepper",
        "Like a Rock, Smells Like Rain, Maybe Tomorrow",
        "AC/DC, Truth or Dare, Now or Never",
        "Mint, Vanilla, Cookies and Cream,",
        "Vanilla Bean, Rocky Road, Cookies and Cream",
        "Acme Ltd., Globex Inc.",
        "Apollo 11, Unit 2 - East",
    ],
)
def test_a_name_with_and_in_it_stays_whole(text):
    assert typed_names(text) == text.rstrip(",").split(", ")


def test_constraints_casts_like_and_packs_work_on_such_a_style(namegen):
    assert all(re.fullmatch("B.* the .*d", n) for n in sample(RULERS, 5, prefix="b", suffix="d"))
    assert len({name[0] for name in sample(HEROES, 8, cast=True)}) == 8
    assert all(
        re.search("tor|ori|rin", n.split()[0].lower())
        for n in sample(HEROES, 5, like="Torin Blackwood")
    )
    rules = json.loads(namegen("export", f"examples={RULERS}", "format=tracery", "num=5").out)
    assert re.fullmatch("#.+# the #.+#", rules["names"][0])


@pytest.mark.parametrize(
    ("source", "good", "poor"),
    [
        (
            {"style": "venue/tavern"},
            ["The Prancing Pony", "The Three Tuns"],
            ["John Smith"],
        ),
        ({"style": "music/bands"}, ["Thunder Society"], ["John Smith", "Xqz"]),
        ({"examples": HEROES}, ["Talia Ravenwood"], ["John Smith", "Talia", "The Red Lion"]),
        ({"examples": CODES}, ["AB-12"], ["ABC-1", "Bob"]),
        ({"examples": MIXED}, ["Thorgrim", "The Merry Otter"], ["John Smith"]),
    ],
    ids=str,
)
def test_a_name_of_the_styles_form_scores_well_and_any_other_poorly(base, source, good, poor):
    scored = base.assess([*good, *poor], **source)
    assert all((entry.percentile or 0) <= 15 for entry in scored[len(good) :])
    assert all(entry.percentile is None or entry.percentile >= 50 for entry in scored[: len(good)])
    per_letter = [entry.logprob / len(entry.name) for entry in scored]
    assert min(per_letter[: len(good)]) > max(per_letter[len(good) :])


def test_an_example_is_not_novel_when_it_is_scored(base):
    scored = base.assess(["The Sleepy Camel", "The Merry Otter"], examples=MIXED)
    assert [entry.novel for entry in scored] == [False, True]


def run_on(names):
    return namegen.train(names, None, ["train.steps=2", "train.curate=true"])


@pytest.mark.parametrize("size", [20, 300])
def test_a_run_on_full_names_gives_full_names(size):
    pairs = zip(made_up(size), made_up(size, 1), strict=True)
    run_on([f"{one} {other}".title() for one, other in pairs]).save("run.pt")
    run = NameGenerator.load("run.pt")
    assert all(re.fullmatch(r"[A-Z]\w+ [A-Z]\w+", name) for name in run.sample(seed=0))
    (drawn,) = next(run.stream_scored(SampleOptions(num=1, seed=0)))
    assert drawn.logprob == pytest.approx(run.score(drawn.name)[0])


def test_the_model_leads_on_a_long_list_and_on_one_of_mostly_single_names(monkeypatch):
    def is_led_by_the_model(names):
        return all(t.source for t, _ in run_on(names).grammar(SampleOptions()).templates)

    taverns = namegen.sample(30, style="venue/tavern", seed=0)
    assert not is_led_by_the_model(taverns)
    assert is_led_by_the_model([*made_up(40), *taverns[:9]])
    monkeypatch.setattr(induction, "MODEL_LEADS_FROM", 30)
    assert is_led_by_the_model(taverns)
