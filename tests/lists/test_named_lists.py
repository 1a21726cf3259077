"""Notes, source code and games' files: lists with names, choosing among them, and the way out."""

import json
from pathlib import Path

import pytest

from namegen import NamegenError
from namegen.lists import pattern_format

from support import are_clean, read, remedies, workbook, zipped

GIRLS = ["Ysmeri", "Olvenna", "Tessaly", "Quorra", "Niveth", "Marwyl", "Ilsabe", "Hevrin", "Renée"]
BOYS = ["Zorvath", "Wendric", "Ulbrem", "Torvik", "Skellan", "Ruvan", "Pellock", "Orsk", "Jaskir"]
MOODS = ["Sulky", "Merry", "Wary", "Drowsy", "Proud", "Meek", "Rash", "Dour", "Vain"]
G, B = (json.dumps(names, ensure_ascii=False)[1:-1] for names in (GIRLS, BOYS))


def lines(names, form="{}"):
    return "".join(form.format(name, i) + "\n" for i, name in enumerate(names, 1))


def dice(heading, names):
    return f"| d9 | {heading} |\n|---|---|\n" + lines(names, "| {1} | {0} |") + "\n"


def in_rows(names):
    return lines(", ".join(names[i : i + 3]) for i in range(0, len(names), 3))


def pairs(found):
    return [(name, category) for name, (_, category) in zip(found.typed, found.counts, strict=True)]


UNDER_HEADINGS = {
    "bare.txt": f"Girls\n{lines(GIRLS)}\nBoys\n{lines(BOYS)}",
    "colons.txt": f"Girls:\n{in_rows(GIRLS)}Boys:\n{in_rows(BOYS)}",
    "hashes.txt": f"# Girls\n{lines(GIRLS)}# Moods\n{lines(MOODS)}# Boys\n{lines(BOYS)}",
    "ini.txt": f"[Girls]\n{lines(GIRLS)}\n[Boys]\n{lines(BOYS)}",
    "underlined.txt": f"Girls\n-----\n{lines(GIRLS)}\nBoys\n----\n{lines(BOYS)}",
    "bullets.txt": f"Girls\n{lines(GIRLS, '- {}')}Boys\n{lines(BOYS, '- {}')}",
    "indented.txt": "title = X\n\noutput\n\t[Girls]\n\nGirls\n"
    + lines(GIRLS, "\t{}")
    + "\nBoys\n"
    + lines(BOYS, '\t"{}"'),
    "on a line.txt": f"Girls: {', '.join(GIRLS)}\nBoys: {', '.join(BOYS)}\n",
    "in a cell.txt": f"Girls|4|ln|{','.join(GIRLS)}\nBoys|5|rk|{','.join(BOYS)}\n",
    "bullets.md": f"## Girls\n{lines(GIRLS, '- {}')}## Boys\n{lines(BOYS, '{1}. {0}')}"
    "## Weather\n- hard frost\n- thick fog\n- hail\n",
    "nested.md": f"- Girls\n{lines(GIRLS, '  - {}')}- Boys\n{lines(BOYS, '  - {}')}",
    "tables.md": f"# Girls\n{dice('Name', GIRLS)}# Mood\n{dice('Mood', MOODS)}"
    f"# Boys\n{dice('Name', BOYS)}",
    "prose.md": f"**Girls:** {', '.join(GIRLS)}\n\nThey are tall, thin, and proud.\n\n"
    f"**Boys:** {', '.join(BOYS)}.\n",
}
UNDER_KEYS = {
    "a.js": f"// it's [a, b]\nconst Girls = [{G}]; World.Boys = [{B}]; const n = [1, 2, 3];",
    "a.ts": f"export const all: Record<string, string[]> = {{ Girls: [{G}], 'Boys': [{B}] }};",
    "a.py": f'"""Doc."""\nGirls: list[str] = [{G}]\nclass A:\n    Boys = ({B},)  # "x"\n',
    "b.py": f'Girls = "{" ".join(GIRLS)}".split()\nBoys = {dict.fromkeys(BOYS, 1)}\nBoys = [{B}]',
    "rows.py": f"Girls = {[(n, 'f', 1) for n in GIRLS]}\nBoys = {[(n, 'm', 2) for n in BOYS]}",
    "a.go": f"package a\nvar Girls = []string{{\n{G},\n}}\nvar Boys = [...]string{{{B}}}",
    "a.lua": f'-- it\'s\nfolk.Girls = {{{G}}}\nfolk = {{ ["Boys"] = {{{B}}} }}',
    "a.cs": f"class A {{ string[] Girls = new string[]\n{{ {G} }};\n"
    f"List<string> Boys = new List<string> {{ {B} }}; }}".replace("é", "\\u00e9"),
    "a.rs": f"const Girls: [&str; 9] = [{G}];\nstatic Boys: &[&str] = &[{B}];",
    "a.php": f"<?php $Girls = array({G}); $x = ['Boys' => [{B}]];",
    "a.rb": f"Girls = %w[{' '.join(GIRLS)}]\nBoys = [{B}]",
    "pasted.txt": f"var Girls = [{G}];\nvar Boys = [{B}];",
    "braces.txt": f"fen = {{\n Girls = {{ # old\n {' '.join(GIRLS)} }}\n"
    f" Boys = {{ {B.replace(',', '')} }}\n}}",
    "strings.cfg": f'#define X\nGirls= _ "{",".join(GIRLS)}"\nBoys= _ "{",".join(BOYS)}"\n',
    "bases.js": f'b = [{{name: "Girls", b: "{",".join(GIRLS)}"}}, '
    f'{{name: "Boys", b: "{",".join(BOYS)}"}}]',
    "a.xml": f'<r><a name="Girls">{lines(GIRLS, "<item>{}</item>")}</a>'
    f'<a name="Boys">{lines(BOYS, "<item>{}</item>")}</a></r>',
    "records.xml": "<?xml version='1.0'?><r>"
    + lines(GIRLS, "<Girls id='{1}' name='{0}'/>")
    + lines(BOYS, "<Boys><name>{}</name><age>3</age></Boys>")
    + "</r>",
    "groups.json": json.dumps([{"race": "elf", "Girls": GIRLS, "Boys": BOYS}]),
}


@pytest.mark.parametrize("file", UNDER_HEADINGS)
def test_headings_become_categories_and_other_lists_are_passed_over(file):
    expected = [(name, "Girls") for name in GIRLS] + [(name, "Boys") for name in BOYS]
    assert pairs(read(UNDER_HEADINGS[file], file)) == expected
    assert read(UNDER_HEADINGS[file], file, column="boys").typed == BOYS


@pytest.mark.parametrize("file", UNDER_KEYS)
def test_lists_under_keys_are_chosen_from(file):
    with pytest.raises(NamegenError, match="several lists could hold the names"):
        read(UNDER_KEYS[file], file)
    assert read(UNDER_KEYS[file], file, column="Girls").typed == GIRLS
    assert read(UNDER_KEYS[file], file, column="Girls,Boys").typed == GIRLS + BOYS


ONE_LIST = {
    "line.js": f"World.sailors = [{G}];",
    "default.js": f"export default [{G}]",
    "return.lua": f"return {{\n{G}\n}}",
    "trades.go": f'var Given = []string{{{G}}}\nvar Jobs = []string{{"miller", "cook", "baker"}}',
    "records.py": f"people = {[{'name': name, 'sex': 'f'} for name in GIRLS]}",
    "android.xml": f"<resources><string-array name='a'>{lines(GIRLS, '<item>{}</item>')}"
    "</string-array></resources>",
    "rows.txt": in_rows(GIRLS),
    "tabs.txt": "Report of 2024\n" + in_rows(GIRLS).replace(", ", "\t"),
    "headed.txt": "Elf girls\n" + lines(GIRLS),
    "front.md": "---\ntitle: X\ntags:\n  - one\n  - two\n---\n\n" + lines(GIRLS, "- {}"),
    "spaced.md": "\n--- \nlast-seen: X \ntags: \n  - one \n  - two \n--- \n"
    + lines(GIRLS, "- {} "),
    "titled.xlsx": workbook(Folk=[["Fen report"], [], ["Name"], *([name] for name in GIRLS)]),
    "breaks.md": "| Clan | Names |\n|---|---|\n"
    + lines(("<br>".join(GIRLS[i : i + 3]) for i in (0, 3, 6)), "| C{1} | {0} <!-- x --> |"),
    "wiki.md": lines(GIRLS, "* [[{}]]").replace("[[Quorra", "[[People/q|Quorra"),
    "wiki.txt": lines(GIRLS, "[[{}]]"),
    "notes.md": lines(GIRLS, "- {}").replace("Niveth", "Niveth – the baker, once"),
    "notes.txt": lines(GIRLS, "- {}").replace("Niveth", "Niveth - met twice"),
    "null.yml": "names:\n- null\n" + lines(GIRLS, "- {}") + "- ~\n-\n",
}


@pytest.mark.parametrize("file", ONE_LIST)
def test_a_file_with_one_list_of_names_needs_no_choice(file):
    assert read(ONE_LIST[file], file).typed == GIRLS


def test_a_column_need_not_be_in_every_table():
    notes = (
        dice("Name", GIRLS) + "## Foes\n" + dice("Foe", BOYS) + "## Mood\n" + dice("Mood", MOODS)
    )
    assert read(notes, "a.md", column="Name").typed == GIRLS
    assert read(notes, "a.md", column="Mood").typed == MOODS
    assert 'passed over "Mood"' in read(notes, "a.md").report.notes[0]


def test_lists_of_english_words_are_read_when_there_is_nothing_else():
    notes = "# Moods\n" + lines(MOODS, "- {}") + "# Birds\n- Wren\n- Owl\n"
    assert read(notes, "a.md").typed == [*MOODS, "Wren", "Owl"]


def test_a_surname_list_is_not_preferred_to_lists_of_given_names():
    with pytest.raises(NamegenError, match="several lists"):
        read(json.dumps({"first_names_female": GIRLS, "last_names": BOYS}))


def test_blank_lines_and_stray_spaces_make_no_headings():
    assert read(lines(GIRLS) + "\n" + lines(BOYS)).typed == GIRLS + BOYS
    assert read(lines(GIRLS).replace("Tessaly", "  Tessaly")).typed == GIRLS


def test_rows_under_a_header_stay_a_table():
    with pytest.raises(NamegenError, match="more than one column"):
        read("Elf, Dwarf, Goblin\n" + in_rows(GIRLS + BOYS))


def test_in_a_folder_the_files_are_the_categories():
    found = read(zipped(**{"elf.txt": UNDER_HEADINGS["bare.txt"], "orc.txt": "Grok"}), "a.zip")
    assert found.sizes == {"elf": 18, "orc": 1}


def test_several_sheets_are_categories():
    book = workbook(Girls=[[n] for n in GIRLS], Boys=[[n] for n in BOYS[:5]], Notes=[["Hi"]])
    assert read(book, sheet="Girls,Boys").sizes == {"Girls": 9, "Boys": 5}
    assert read(book).typed == GIRLS


def test_a_merge_key_keeps_the_names_and_a_quoted_null_is_one():
    text = f"low: &low\n{lines(GIRLS, '  {}: {}')}high:\n  <<: *low\n{lines(BOYS, '  {}: {}')}"
    assert read(text, "a.yml", column="high").typed == GIRLS + BOYS
    assert read("- 'null'\n- Bo\n", "a.yml").typed == ["null", "Bo"]


def test_merged_cells_of_an_ods_belong_to_each_of_their_rows():
    cell = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
    spanning, covered = (
        cell.format('table:number-rows-spanned="2"', "Elf"),
        "<table:covered-table-cell/>",
    )
    rows = [(cell.format("", "Race"), "Name"), (spanning, "Ann"), (covered, "Bo")]
    body = "".join(f"<table:table-row>{a}{cell.format('', b)}</table:table-row>" for a, b in rows)
    spaces = " ".join(
        f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{key}:1.0"'
        for key in ("table", "office", "text")
    )
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<a {spaces}><table:table table:name="D">{body}</table:table></a>',
    }
    assert read(zipped(**parts), category_column="Race").sizes == {"Elf": 2}


@pytest.mark.parametrize(
    "text", ['["Ann\u2028Marie", "Bo"]', 'name,n\n"Ann\u2028Marie",1\nBo,2\n', "Ann Marie\u2028Bo"]
)
def test_a_line_separator_ends_no_line_inside_a_string(text):
    assert read(text).typed == ["Ann Marie", "Bo"]


def test_no_code_is_run_and_no_entity_expanded():
    assert (
        read(f'open("ran", "w")\nnames = [{G}]', "a.py").typed == GIRLS and not Path("ran").exists()
    )
    with pytest.raises(NamegenError, match="declares entities"):
        read(REFUSED["entity.xml"])


RAWS = "[OBJECT:LANGUAGE]\n" + lines(GIRLS, "\t[T_WORD:W{1}:{0}]")


def test_a_pattern_takes_its_matches_or_its_first_group(namegen):
    assert read(RAWS, pattern=r"T_WORD:\w+:(\w+)").typed == GIRLS
    assert read(RAWS, pattern="[A-Z][a-zé]+").typed == GIRLS
    Path("a.txt").write_text('x "Ann" y "Bo"')
    assert namegen("inspect", "data.path=a.txt", r'data.pattern="(\w+)"', "names=true").lines == [
        "ann",
        "bo",
    ]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [("(", "not a valid regular"), ("zzz", "matches nothing"), ("(a|aa)+$", "takes too long")],
)
def test_a_bad_pattern_is_refused_and_cannot_hang(monkeypatch, pattern, message):
    monkeypatch.setattr(pattern_format, "SECONDS", 0.5 if "+" in pattern else 30)
    with pytest.raises(NamegenError, match=message):
        read("a" * 60 + "!", pattern=pattern)


REFUSED = UNDER_KEYS | {
    "raws.txt": RAWS,
    "entity.xml": '<!DOCTYPE a [<!ENTITY x "Bob">]><a><n>&x;</n><n>Ann</n><n>Cy</n></a>',
    "broken.xml": f"<a>{lines(GIRLS, '<n>{}</n>')}</b>",
    "broken.json": f"[{G} {B}]",
    "broken.yml": f"a: [{G}\nb: 1",
    "page.html": f"<html><body>{lines(GIRLS, '<li>{}</li>')}",
    "rules.txt": lines(GIRLS, "name{1} = {{{0}}}"),
    "long line.txt": " ".join((GIRLS + BOYS) * 3),
    "words.txt": lines([" ".join(GIRLS), " ".join(BOYS)]),
    "two columns.csv": lines(map(",".join, zip(GIRLS, BOYS, strict=True))),
    "grid.md": "| d3 | 1-2 | 3-4 |\n|---|---|---|\n"
    + lines(map(" | ".join, zip(GIRLS, BOYS, strict=True)), "| {1} | {0} |")
    + "\n## Looks\n| d2 | Hat | Mood |\n|---|---|---|\n| 1 | felt | sulky |\n| 2 | fur | wary |\n",
    "tracery.json": json.dumps({"origin": ["#f#", "#m#"], "f": GIRLS, "m": BOYS}),
}


@pytest.mark.parametrize("file", REFUSED)
def test_every_remedy_that_is_offered_works(file):
    with pytest.raises(NamegenError) as caught:
        read(REFUSED[file], file)
    assert remedies(caught.value)
    for offer in remedies(caught.value):
        assert are_clean(read(REFUSED[file], file, **offer).typed), offer
