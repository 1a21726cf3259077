"""A style of one's own: what it may hold, where it works, and what a mistake gets."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import namegen
from namegen import NamegenError, TooFewNames

MARSH = """title: Marsh folk
keywords: [swamp, fen]
templates: ["{given} the {trade}", "{given} of {place/wales}"]
parts:
  given: {examples: [Ysmeri, Olvenna, Tessaly, Quorra]}
  trade: [Reedcutter, Eelwife]
"""


def style(text, file="own.yaml"):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_bytes(text.encode() if isinstance(text, str) else text)
    return file


def all_of(text, **keys):
    with pytest.raises(TooFewNames, match="no other name qualifies") as caught:
        namegen.sample(500, style=style(text), seed=0, **keys)
    return set(caught.value.names)


def test_parts_are_invented_or_used_as_they_are():
    names = namegen.sample(style=style(MARSH), seed=0)
    trades = [name for name in names if re.fullmatch(r"\w+ the (Reedcutter|Eelwife)", name)]
    assert 8 <= len(trades) <= 12 and sum(" of " in name for name in names) == 20 - len(trades)
    assert not {name.split()[0] for name in names} & {"Ysmeri", "Olvenna", "Tessaly", "Quorra"}


def test_a_file_works_wherever_an_id_does(namegen):
    file = style(MARSH)
    assert len(namegen("sample", f"style={file}:2,fantasy/orc", "num=4").lines) == 4
    assert namegen("sample", f"template=Old {{{file}}}", "num=1").out.startswith("Old ")
    assert len(namegen("sample", f"style={file}", "examples=Grok,Zug,Morg", "num=2").lines) == 2
    drawn = json.loads(namegen("sample", f"style={file}", "num=1", "format=json", "seed=0").out)
    scored = json.loads(
        namegen("score", f"style={file}", f"name={drawn['name']}", "format=json").out
    )
    assert scored == pytest.approx(drawn, abs=1e-3)
    Path("list.txt").write_text("Olmeri the Eelwife\nBob\n")
    assert "on 2 names" in namegen("eval", f"style={file}", "data.path=list.txt").out


def test_a_file_of_examples_alone_is_like_giving_them():
    examples = ["Grishka", "Morzug", "Ugthar", "Skarn"]
    own = namegen.sample(5, style=style(f"examples: {examples}"), seed=1)
    assert own == namegen.sample(5, examples=examples, seed=1)


def test_examples_have_half_of_the_names_unless_a_template_uses_them():
    text = "examples: Grishka, Morzug, Ugthar\ntemplates: ['{words/beast} %s']"
    assert sum(" " in n for n in namegen.sample(10, style=style(text % "Clan"), seed=0)) in (
        4,
        5,
        6,
    )
    assert all(" " in n for n in namegen.sample(10, style=style(text % "{name}"), seed=0))


@pytest.mark.parametrize("form", ["{%s: 3, %s: 1, Never: 0}", "[%s: 3, %s]"])
def test_templates_have_weights(form):
    text = "templates: " + form % ('"{words/beast} A"', '"{words/bird} B"')
    ends = Counter(name[-1] for name in namegen.sample(40, style=style(text), seed=0))
    assert ends.keys() == {"A", "B"} and 29 <= ends["A"] <= 31


def test_plain_words_keep_their_share_beside_a_template():
    file = style("templates: [Ash, Elm, Oak, '{words/beast}!']")
    assert (
        70 <= sum("!" not in n for n in namegen.sample(100, style=file, unique=False, seed=0)) <= 80
    )


def test_any_template_can_come_first():
    file = style('templates: ["{words/beast} A", "{words/bird} B"]')
    assert {namegen.sample(1, style=file, seed=seed)[0][-1] for seed in range(10)} == {"A", "B"}


def test_a_blend_shares_by_weight_what_it_cannot_mix():
    names = namegen.sample(40, style="venue/tavern:3,fantasy/orc:1", seed=0)
    assert 27 <= sum(name.startswith("The ") for name in names) <= 33


def test_a_style_of_examples_is_mixed_letter_by_letter(base):
    (way,) = base.grammar(namegen.SampleOptions(style="fantasy/troll,fantasy/elf-female")).templates
    names = base.sample(30, style="fantasy/troll,fantasy/elf-female", seed=0)
    trolls = base.sample(30, style="fantasy/troll", seed=0)
    assert way[1] == pytest.approx(1)
    assert sum(base.score(names, style="fantasy/elf-female")) > sum(
        base.score(trolls, style="fantasy/elf-female")
    )


def test_every_value_is_text_and_parts_may_hold_templates():
    text = "templates: ['{a}!']\nparts:\n  a: [No, 007, null, '{b} {b}']\n  b: [xa, ya]"
    assert all_of(text) == {"No!", "007!", "null!", "xa ya!", "ya xa!"}


def test_a_part_can_be_narrowed():
    text = "templates: ['{a}']\nparts:\n  a: {style: words/number, regex: 't.*', exclude: 'e$'}"
    assert all_of(text) == {"Two", "Ten"}
    text = "templates: ['{a}!']\nparts:\n  a: {style: fantasy/orc, regex: '.*a'}"
    assert all(name.endswith("a!") for name in namegen.sample(5, style=style(text)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_is_the_same(encoding):
    text = "templates:\r\n  - Café {a}\r\nparts:\r\n  a: [Noë]\r\n"
    assert all_of(text.encode(encoding)) == {"Café Noë"}


def test_a_file_finds_others_beside_itself_and_an_edit_counts():
    style("templates: [One]", "folder/inner.yaml")
    outer = style("templates: ['{inner.yaml}!']", "folder/outer.yaml")
    assert namegen.sample(1, style=outer) == ["One!"]
    style("templates: [Two]", "folder/inner.yaml")
    assert namegen.sample(1, style=outer) == ["Two!"]


DEEP = "".join(f"  p{i}: '{{p{i + 1}}}'\n" for i in range(40))
MULTIPLYING = "a0: &a0 [x]\n" + "".join(
    f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(6)
)
MISTAKES = {
    "title: x\ntemplates:\n  - {a} the b": "line 3: .*put a template in quotes",
    "title: x\ntemplates:\n  - {a}": "line 3: .*put a template in quotes",
    "title: x\nexamples: [Ann, Bo\nkeywords: x": "line 2: .*close the bracket",
    "templates:\n\t- x": "line 2: .*spaces, not tabs",
    "title: x\nexmples: [Ann]": 'line 2: unknown key "exmples"; did you mean examples',
    "title: x\ntitle: y": 'line 2: "title" is there twice',
    "title: x": "line 1: has no examples and no templates",
    "title: x\ntemplates: []": "line 2: has nothing to choose from",
    "templates:\n  '{a}': heavy": "line 2: a weight must be a number",
    "templates:\n  '{a}': -1": "line 2: a weight must be a number",
    "templates:\n  - ok\n  - '{givn}'\nparts: {given: [a]}": 'line 3: "givn" is no part.*given',
    "templates:\n  - '{place/wails}'": "line 2: .*not a style",
    "templates:\n  - '{words/beest}'": "line 2: .*not a word list",
    "templates:\n  - '{given x'": "line 2: .*in braces",
    "templates: [x]\nparts:\n  unused: '{nope}'": 'line 3: "nope" is no part',
    "templates: [x]\nparts: [a, b]": "line 2: parts must each have a name",
    "templates: [x]\nreal: maybe": "line 2: real is neither",
    "templates: [[x]]": "line 1: has a list or keys where text belongs",
    "title: x\nexamples: [赵钱, 孙李, 周吴]": "line 2: .*script that the base lacks",
    "templates: ['{a}']\nparts:\n  a: {style: words/bird, regex: '('}": "line 3: .*regular",
    "templates: ['{a}']\nparts:\n  a: {style: words/bird, regex: 'aaa'}": "line 3: .*loosen",
    "templates: ['{a}']\nparts:\n  a: {style: venue/tavern, regex: a}": "line 3: .*cannot narrow",
    "templates: ['{a}']\nparts:\n  a: '{b}'\n  b: 'x {a}'": "line 4: .*circle: a → b → a",
    "templates: ['{own.yaml}']": "line 1: .*circle: own.yaml → own.yaml",
    "templates: ['{venue/tavern} {venue/shop} {venue/cafe}']": "line 1: .*use fewer",
    "templates: ['{p0}']\nparts:\n" + DEEP: "nested over 30 deep",
    "templates: " + "[" * 5000: "nested too deeply",
    "templates: ['{a}']\nparts:\n  a: {Rue: 1e16, Way: 1e16}": "line 3: a weight must be a number",
    'title: x\ntemplates: ["\\UFFFFFFFF"]': "line 2: .*use single quotes",
    'templates: [x]\nparts:\n  a: {style: words/bird, regex: "\\w+y"}': "line 3: .*single quotes",
    "templates:\n  - Unit #7": "line 2: .* # .*in quotes",
    "examples:\n  - Ann\n  - #1 Fan": "line 3: .* # .*in quotes",
    "templates:\n  - &Sons Ltd": "line 2: .* & .*in quotes",
    "templates:\n  - !Kung San": "line 2: .* ! .*in quotes",
    "examples: [Ann, " + "ab" * 20_000 + "]": "line 1: has a name of over 1,000 characters",
    "templates: [" + "ab" * 20_000 + "]": "line 1: has a name of over 1,000 characters",
    "templates: [x]\n#" + "x" * 1_000_000: "is over 1 MB",
    MULTIPLYING + "? *a6\n: x\ntemplates: [x]": "aliases .* repeat too much",
    f"parts:\n  w: &w {dict.fromkeys(range(300), 1)}\ntemplates: [{'*w, ' * 300}]": "aliases",
    "Ann\nBo": "is not a style.*examples=FILE",
}


@pytest.mark.parametrize("number", range(len(MISTAKES)))
def test_a_mistake_gets_its_line_and_a_remedy(number):
    text, message = list(MISTAKES.items())[number]
    with pytest.raises(NamegenError, match=f"^own.yaml: .*{message}") as caught:
        namegen.sample(style=style(text))
    assert caught.value.keys == ("style",)


def test_comments_and_a_few_aliases_are_welcome():
    text = "templates: ['{a} {b}'] #x\nparts:\n  a: &w\n    - Red # one\n    - Tan  #two\n  b: *w"
    assert all_of(text) == {"Red Tan", "Tan Red"}


def test_a_link_to_itself_is_refused():
    Path("own.yaml").symlink_to("own.yaml")
    with pytest.raises(NamegenError, match="is a link that leads to no file"):
        namegen.sample(style="own.yaml")


def test_examples_steer_a_style_as_they_do_on_the_command_line():
    own = namegen.sample(5, style=style("examples: Grok, Zug\nstyle: place/wales"), seed=1)
    assert own == namegen.sample(5, examples="Grok,Zug", style="place/wales", seed=1)


def test_files_in_a_circle_are_refused():
    style("templates: ['{own.yaml} x']", "other.yaml")
    with pytest.raises(NamegenError, match=r"own.yaml → other.yaml → own.yaml"):
        namegen.sample(style=style("templates: ['{other.yaml}']"))


@pytest.mark.parametrize(
    "text",
    [
        "examples: private.txt",
        "templates: ['{private.txt}']",
        "templates: ['{private.yaml}']",
        "templates: ['{a}']\nparts: {a: {examples: ./private.txt}}",
        "templates: !!python/object/apply:builtins.open [private.txt]\nparts: 3",
    ],
)
def test_a_file_can_make_namegen_read_nothing_but_styles(text):
    style("Secretone\nSecrettwo\nSecretthree\n", "private.txt")
    style("secretkey: secretvalue", "private.yaml")
    with pytest.raises(NamegenError) as caught:
        namegen.sample(style=style(text))
    assert "secret" not in str(caught.value).lower()
