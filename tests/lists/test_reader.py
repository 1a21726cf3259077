import csv
import gzip
import io
import json
import re
import sys
import tarfile
import unicodedata
import zipfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from namegen import NamegenError
from namegen.data.spelling import Casing, normalise
from namegen.lists.counts import count_parser
from namegen.lists.data_config import DataConfig
from namegen.lists.reader import read_names
from namegen.lists.table import Table
from namegen.lists.unpacking import read_lists

from support import are_clean, made_up, read, remedies, workbook, zipped

NAMES = ["Zoë", "Nan", "NA", "Null", "True", "O'Brien", "Mary-Jane", "St. John", "Ke$ha", "R2D2"]
NAMES += ["José", "François", "Jürgen", *(name.title() for name in made_up(20))]
EXPECTED = [name.lower() for name in NAMES]
ROWS = [[name, "FM"[i % 2], str(100 - i)] for i, name in enumerate(NAMES)]
RECORDS = [{"id": i, "name": name, "sex": "FM"[i % 2]} for i, name in enumerate(NAMES)]
PLAIN = "\n".join(NAMES) + "\n"


def table(rows, delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **dialect).writerows(rows)
    return text.getvalue()


def tarred(**files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def strict(content):
    """The same workbook in the namespaces of Strict Open XML."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    pattern = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    return zipped(
        **{
            n: re.sub(pattern, rb"purl.oclc.org/ooxml/\1", archive.read(n))
            for n in archive.namelist()
        }
    )


def spreadsheet(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    return zipped(
        **{
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<a><table:table table:name="Data">{body}</table:table></a>',
        }
    )


HEADED = [["name", "sex", "count"], *ROWS]
FORMS = {
    "plain": PLAIN,
    "old mac line ends": PLAIN.replace("\n", "\r"),
    "blank rows and spaces": PLAIN.replace("\n", " \u00a0\r\n\r\n\t"),
    "decomposed": unicodedata.normalize("NFD", PLAIN),
    "upper case": PLAIN.upper(),
    "invisible marks": PLAIN.replace("\n", "\u200e\u200d\n\u202a\ufeff").replace("e", "e\u00ad"),
    "header": "First name\n" + PLAIN,
    "title": "Names that we like, 2024\n\n" + PLAIN,
    "comments and bullets": "# Ideas\n" + "".join(f"- {name}\n" for name in NAMES),
    "quoted column": table([[name] for name in NAMES], quoting=csv.QUOTE_ALL),
    "one line": ", ".join(NAMES),
    "utf-8 with a mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16 with no mark": PLAIN.encode("utf-16-be"),
    "cp1252": PLAIN.encode("cp1252"),
    "a closing ctrl-z": PLAIN + "\x1a",
    **{f"table with {mark!r}": table(HEADED, mark) for mark in ",;\t|"},
    "no header": table(ROWS),
    "unknown header": table([["Elf", "Kin", "Deeds"], *ROWS]),
    "unknown header over words": table([["Elf", "Kin"], *(row[:2] for row in ROWS)]),
    "index column": table([["", "name"], *enumerate(NAMES)]),
    "years as headings": table([["Elf", 2020, 2021], *([r[0], r[2], r[2]] for r in ROWS)]),
    "footnote": table([*HEADED, ["Source: an office"]]),
    "descriptions": table(
        [name, f"{name} went on a very long walk in the hills"] for name in NAMES
    ),
    "unknown header over prose": "Elf,Tale\n" + table([n, f"{n} a b c d e f g h"] for n in NAMES),
    "python list": repr(NAMES),
    "names last": table([[2020, *reversed(row)] for row in ROWS], ";"),
    "titles": table([["Top names", "", ""], ["Source", "An office"], [], *HEADED]),
    "total": table([*HEADED, ["Total", "", "2739"]]),
    "header twice": table([*HEADED[:9], HEADED[0], *HEADED[9:]]),
    "sep line": "sep=;\n" + table(HEADED, ";"),
    "markdown": "| Name | Sex |\n|---|---|\n" + "".join(f"| {r[0]} | {r[1]} |\n" for r in ROWS),
    "json array": json.dumps(NAMES),
    "json object": json.dumps({"about": "x", "tags": ["a"], "elves": NAMES}),
    "json nested records": json.dumps({"data": {"rows": RECORDS}}, indent=1),
    "json rows": json.dumps(HEADED),
    "json counts": json.dumps({name: 3 for name in NAMES}),  # noqa: C420
    "json by hand": "// mine\n[" + "".join(f'"{name}",\n' for name in NAMES) + "]",
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "gzip": gzip.compress(table(HEADED).encode()),
    "zip": zipped(**{"a/names.csv": table(HEADED), "__MACOSX/a/._names.csv": "x"}),
    "xlsx": workbook(About=[["Read me"]], Data=[["Top names"], [], *HEADED]),
    "xlsx column": workbook(Data=[[None, name] for name in NAMES]),
    "xlsx in a zip": zipped(**{"names.xlsx": workbook(Data=HEADED)}),
    "xlsx with escaped returns": workbook(Data=[[f"{name}_x000D_"] for name in NAMES]),
    "xlsx with a hidden sheet": workbook(
        lambda book: setattr(book["Lookup"], "sheet_state", "hidden"),
        Lookup=[[name] for name in made_up(99, 1)],
        Data=HEADED,
    ),
    "strict open xml": strict(workbook(Data=HEADED)),
    "ods": spreadsheet(HEADED),
    "stacked tables": workbook(
        Data=[["Girls born here:"], [], *ROWS[:20], [], ["Boys born here"], [], *ROWS[20:]]
    ),
    "stacked tables with headers": table(
        [
            *HEADED[:20],
            [],
            ["Boys"],
            HEADED[0],
            *HEADED[20:25],
            [],
            ["Boy name", "Sex"],
            *HEADED[25:],
        ]
    ),
    "years full of dashes": workbook(
        Data=[
            ["Places by year"],
            ["Elf/Year", *range(2011, 2015)],
            *(
                [name, *(i if i % 30 == j else "-" for j in range(4))]
                for i, name in enumerate(NAMES)
            ),
        ]
    ),
    "yaml": "enabled: true\nnames:\n" + "".join(f"- {name}\n" for name in NAMES),
    "yaml records": "".join(f"- name: {name}\n  sex: {sex}\n" for name, sex, _ in ROWS),
    "yaml rows": "people:\n" + "".join(f"  - {row}\n" for row in ROWS),
    "name: count": "".join(f"{name}: {count}\n" for name, _, count in ROWS),
    "single quotes": "".join(f"{name!r},\n" for name in NAMES),
    "python tuples": "".join(f"{(i, name, 'F')},\n" for i, name in enumerate(NAMES)),
    "sql rows": "".join("(1,'" + name.replace("'", "''") + "'),\n" for name in NAMES),
    "pandas columns": json.dumps(
        {key: {str(r["id"]): r[key] for r in RECORDS} for key in RECORDS[0]}
    ),
    "pandas by name": json.dumps(
        {"count": {r[0]: 1 for r in ROWS}, "sex": {r[0]: r[1] for r in ROWS}}
    ),
    "pandas index": json.dumps({str(r["id"]): r for r in RECORDS}),
    "pandas split": json.dumps({"columns": HEADED[0], "index": list(range(33)), "data": ROWS}),
    "pandas table": json.dumps(
        {"schema": {"fields": [{"name": c} for c in "abcdefgh"]}, "data": RECORDS}
    ),
    "pandas series": json.dumps(dict(enumerate(NAMES))),
    "pandas with a gap": json.dumps(
        {"name": dict(enumerate(NAMES)), "n": dict.fromkeys(range(30), 1)}
    ),
    "yaml in a fence": "```yaml\nnames:\n" + "".join(f"- {name}\n" for name in NAMES) + "```\n",
    "marks in a table": table(HEADED).replace("Nan", "**Nan**"),
    "python list with a gap": repr([*NAMES, None]),
    "python list of tuples": repr([(name, 1) for name in NAMES]),
    "a number for a heading": table([["name", 1], *(row[::2] for row in ROWS)]),
    "json records beside columns": json.dumps({"columns": [{"id": 1}], "data": RECORDS}),
    "json in a fence": f"```json\n{json.dumps(NAMES)}\n```\n",
    "json values in a row": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "check boxes": "".join(f"- [{' x'[i % 2]}] {name}\n" for i, name in enumerate(NAMES)),
    "marks in a plain list": PLAIN.replace("Nan", "<b>Nan</b>&nbsp;").replace("Null", "**Null**"),
    "two markdown tables": "".join(
        f"## Part\n\n| d20 | {heading} |\n|---|---|\n"
        + "".join(f"| 1 | *{n}* |\n" for n in part)
        + "\n"
        for heading, part in (("Surname", NAMES[:20]), ("Name", NAMES[20:]))
    ),
    "a cell of many lines": table([HEADED[0], [*ROWS[0][:2], "a\n" * 99_999], *ROWS[1:]]),
    "trailing commas": table([*HEADED[:5], HEADED[5] + [""] * 10_000, *HEADED[6:]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_names_of_the_clean_file(form):
    assert read(FORMS[form]).names == EXPECTED


FRENCH = """Adèle Hélène Françoise Gaëlle Jérôme Inès Noémie Benoît Marie Pierre Jacques Guillaume
Thérèse Geneviève Étienne Mathieu Aurélie Cécile Christophe Philippe Dominique Véronique Stéphanie
Sébastien Nathalie Isabelle Laurent Thierry Michèle Monique Jacqueline Antoine Frédéric Valérie"""
SPANISH = """Begoña Iñaki María Jesús Ángel Nuño Inés Carmen Pablo Alejandro Francisco Concepción
Guadalupe Rodríguez Fernando Sebastián Joaquín Mercedes Dolores Enrique Ramón Rocío Asunción José
Ignacio Santiago Gonzalo Álvaro Lucía Sofía Andrés Nicolás Martín Verónica Mónica Rubén Muñoz"""


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", "Иван Мария Ольга Дмитрий Сергей Наталья Алексей Татьяна"),
        ("cp1250", "Łukasz Paweł Małgorzata Michał Bożena Stanisław Jędrzej Grażyna"),
        ("cp1252", FRENCH),
        ("cp1252", "João Conceição Sebastião Inês António Gonçalo Luís Maria Pedro"),
        ("cp1252", SPANISH),
        ("cp932", "さくら はると ゆうき 美咲 太郎 花子 ひなた"),
    ],
)
def test_a_guessed_encoding_is_right_and_announced(encoding, names):
    found = read(names.replace(" ", "\n").encode(encoding))
    assert found.names == names.lower().split()
    examples = ", ".join(names.split()[:3])
    assert f"guessed the encoding {encoding} (it gives {examples}" in found.report.notices()[0]


@pytest.mark.parametrize("first", ["BMW", "MZ", "ID3"])
def test_a_list_that_starts_as_some_binary_format_does_is_still_text(first):
    assert read(f"{first}\n{PLAIN}").names == [first.lower(), *EXPECTED]


def test_a_given_encoding_overrides_the_guess():
    found = read("Иван\n".encode("cp1251"), encoding="cp1252")
    assert (found.names, found.report.notices()) == (["èâàí"], [])


def test_a_few_commas_do_not_make_a_table():
    names = ["Davis, Jr.", *NAMES, "Crosby, Stills"]
    assert read("\n".join(names), "list.csv").names == [name.lower() for name in names]


def test_names_before_a_blank_line_are_not_a_title():
    assert read(PLAIN.replace("Nan\n", "Nan\n\n")).names == EXPECTED


def test_a_title_with_no_blank_line_after_it_gets_a_warning():
    content = "Compiled by: someone, 2024\n" + PLAIN
    assert "data.skip_lines=1" in read(content).report.notices()[0]
    assert read(content, skip_lines=1).names == EXPECTED


def test_a_header_with_no_familiar_word_is_announced():
    assert 'took "Elf, Kin" on line 1' in read(FORMS["unknown header over words"]).notices()[1]


def test_counts_after_spaces_are_pointed_out_and_can_be_read():
    content = "\n".join(f"{name}  {count}" for name, _, count in ROWS)
    assert "data.delimiter=numbers" in read(content).report.notices()[0]
    assert read(content, delimiter="numbers").names == EXPECTED


def test_a_stray_quote_swallows_nothing():
    assert read(table(HEADED).replace("Nan", '"Nan')).names[1:] == ['"nan', *EXPECTED[2:]]


def test_every_row_is_accounted_for():
    found = read("Ann\n\nann\n" + "x" * 300 + "\nBo \n")
    assert found.names == ["ann", "bo"]
    assert found.report.summary() == "5 rows read, 1 merged as repeats, 2 skipped"
    assert (
        "skipped 1 row (line 4): longer than 200 characters (data.max_length)"
        in found.report.notices()
    )


def test_two_columns_of_names_are_listed_with_the_override_to_type():
    content = table([["Town", "Old County"], *zip(made_up(30, 1), made_up(30, 2), strict=True)])
    with pytest.raises(NamegenError, match=f"'data.column=Old County' +{made_up(1, 2)[0]}"):
        read(content)
    assert read(content, column="old county").names == made_up(30, 2)


def test_categories_and_counts_are_read_and_merged():
    content = 'n,k,c\nAnn,F,"1,200"\nann,f ,3\nAnn,M,5\nBo,M,\n'
    found = read(content, column="n", category_column="2", count_column="c")
    assert found.counts == {("ann", "F"): 1203, ("ann", "M"): 5, ("bo", "M"): 1}
    assert "(line 5): the count is not a number" in found.report.notices()[0]


@pytest.mark.parametrize(
    ("column", "first"),
    [(["1.234", "5"], 1234), (["1.234", "0.5"], 1.234), (["1 234,5"], 1234.5), (["1e3"], 1000)],
)
def test_counts_are_read_in_the_way_their_column_is_written(column, first):
    assert count_parser(column)(column[0]) == first


def test_a_folder_has_one_category_per_file():
    Path("races").mkdir()
    for file, content in {"Elf.txt": "Ann", "Orc.json": '["Bo"]', "README.md": "Hi"}.items():
        Path("races", file).write_text(content)
    assert list(read_names(DataConfig(path="races")).counts) == [("ann", "Elf"), ("bo", "Orc")]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", {}, "is empty"),
        (b"\n \n", {}, "is empty"),
        (b"[]", {}, "is empty"),
        (b"name,sex,count", {}, "is empty"),
        (table([HEADED[0], *(["", *row[1:]] for row in ROWS)]), {}, "no column looks like"),
        (table(row[1:] for row in HEADED), {}, "no column looks like"),
        (bytes(range(256)) * 9, {}, "binary"),
        (b"\0" * 999, {}, "binary"),
        (b"%PDF-1.4", {}, "binary"),
        (b"[" * 100_000, {}, "nested more than 64"),
        (b"[" * 70 + b"]" * 70, {}, "nested more than 64"),
        (b'["Ann",\n"Bo" "Cy"]', {}, "not valid JSON at line 2"),
        (b'{"girls": ["Ann"], "boys": ["Bo"]}', {}, "data.column=girls"),
        (gzip.compress(PLAIN.encode())[:-9], {}, "damaged"),
        (tarred(a="Ann", b="Bo"), {}, "tar archive; unpack it"),
        (b"[{}]", {}, "is empty"),
        (b"name,nom\n1,2\n3,4", {}, "more than one column"),
        (" ".join(made_up(99)), {}, "give data.delimiter=space"),
        ("".join(f"<{name}>\n" for name in NAMES), {}, 'not read as names, but as "<Zoë>".*insist'),
        ("folk {\n  first {\n    Ann Bo\n    Cy Di\n  }\n}", {}, 'but as "folk {".*insist'),
        (workbook(Data=[["=A2"], ["=A3"]]), {}, "2 formulas have no saved value"),
        (workbook(Data=HEADED)[:-300] + b"PK", {}, "damaged|not a readable workbook"),
        pytest.param(
            workbook(lambda book: book["Data"].cell(10**6, 16_000, "x"), Data=HEADED),
            {},
            "cells|Cell",
            marks=pytest.mark.skipif(sys.version_info < (3, 11), reason="its calamine aborts"),
        ),
        (b"Zo\xeb", {"encoding": "utf-8"}, "line 1 is not valid utf-8"),
        (b"Ann", {"encoding": "klingon"}, "klingon is not known"),
        (table(HEADED), {"column": "nom"}, 'no column "nom"'),
        (table(HEADED), {"count_column": "sex"}, "holds no counts"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_bad_files_are_refused_by_name_and_cause(content, options, message):
    with pytest.raises(NamegenError, match=f"(?s)list.txt: .*{message}") as caught:
        read(content, **options)
    for offer in remedies(caught.value):
        if not offer.items() <= options.items():
            assert are_clean(read(content, **options | offer).typed), offer


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda content: zipped(a=content)])
def test_the_size_limit_applies_to_the_unpacked_file(pack):
    Path("big").write_bytes(pack(b"a\n" * 1000))
    assert len(read_lists(Path("big"), print, limit=2000)[0][1]) == 2000
    with pytest.raises(NamegenError, match="over the limit"):
        read_lists(Path("big"), print, limit=1999)


words = st.from_regex(r"[b-dxzéßж李ア]{2,6}([ '\-.][a-zø]{1,4})?", fullmatch=True)


@given(
    st.lists(words, min_size=3, max_size=25, unique=True),
    st.sampled_from([None, ",", ";", "\t", "|"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["NFC", "NFD"]),
    st.booleans(),
)
def test_how_a_list_is_saved_does_not_change_its_names(names, delimiter, end, encoding, form, head):
    rows = [["count", "name"]] * head + [[7 + i, name] for i, name in enumerate(names)]
    text = table(rows, delimiter, lineterminator=end) if delimiter else end.join(names)
    assert read(unicodedata.normalize(form, text).encode(encoding)).names == names


PIECES = [
    *"ab1,;\"'\n[]{}(): #|-*&\t\0",
    "name",
    "\n- ",
    ": ",
    "|---|",
    "1e308",
    "İ",
    "\n\n",
    "Ann",
]
SAVED = [form.encode() if isinstance(form, str) else form for form in FORMS.values()]


@st.composite
def damaged(draw):
    content = bytearray(draw(st.sampled_from([form for form in SAVED if len(form) < 9000])))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(content)))
        content[at : at + draw(st.sampled_from([0, 1, 30, 9000]))] = draw(st.binary(max_size=3))
    return bytes(content)


@settings(max_examples=300)
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES)).map("".join) | damaged(),
    st.sampled_from(["list.txt", "list.json", "list.yml", "list.md"]),
)
def test_any_content_gives_names_or_a_message(content, file):
    try:
        names = read(content, file).names
    except NamegenError as error:
        assert str(error).startswith(file)
    else:
        assert names
        assert all(name and name == normalise(name, Casing.USUAL) for name in names)


def test_markdown_notes_give_the_names_in_their_lists():
    notes = """# Villagers

Some ideas for the inn, from last week.

- [x] **Averil** - the innkeeper
  - owes money
- [ ] [Brisa](https://example.org/brisa): her cook
- _Calwen_
- ~~Dorla~~

1. O'Neil &amp; Sons

## See also

https://example.org/more
"""
    assert read(notes, "notes.md").names == ["averil", "brisa", "calwen", "dorla", "o'neil & sons"]
    assert read("# Ideas\n\n" + PLAIN, "notes.md").names == EXPECTED
    assert read(table(HEADED), "notes.md").names == EXPECTED


GIRLS, BOYS = made_up(14, 1), made_up(12, 2)
PAIRS = [[g, 9, b, b and 5] for g, b in zip(GIRLS, [*BOYS, "", ""], strict=True)]


@pytest.mark.parametrize(
    ("content", "column", "labels"),
    [
        (table([["Girl Name", "N", "Boy Name", "N"], *PAIRS]), "Girl Name,Boy Name", None),
        (table([["Name", "N", "Name", "N"], *PAIRS]), "Name", ["Name 1", "Name 2"]),
        (table(PAIRS), "1,3", None),
        (json.dumps({"f": GIRLS, "m": BOYS}), "f,m", None),
        (json.dumps({"f": dict.fromkeys(GIRLS, 1), "m": dict.fromkeys(BOYS, 2)}), "f,m", None),
        (
            json.dumps({"f": [{"name": n} for n in GIRLS], "m": [{"name": n} for n in BOYS]}),
            "f,m",
            None,
        ),
        (yaml.safe_dump({"odds": [7, 3], "f": GIRLS, "m": BOYS}), "f,m", None),
    ],
)
def test_lists_side_by_side_are_offered_and_read_as_categories(content, column, labels):
    with pytest.raises(NamegenError, match=f"as categories.* '?data.column={column}'?(\n|$)"):
        read(content)
    girls, boys = labels or column.split(",")
    expected = {*((name, girls) for name in GIRLS), *((name, boys) for name in BOYS)}
    assert set(read(content, column=column).counts) == expected


def test_each_table_side_by_side_has_its_own_counts():
    found = read(table([["Name", "N", "Name", "N"], *PAIRS]), column="Name", count_column="N")
    assert (found.counts[GIRLS[0], "Name 1"], found.counts[BOYS[0], "Name 2"]) == (9, 5)


def test_a_whole_heading_with_a_comma_wins():
    content = table([["Last", "First", "Last, First"], *(["a", "b", name] for name in GIRLS)])
    assert read(content, column="Last, First").names == GIRLS


def test_names_may_be_separated_by_spaces():
    assert read(" ".join(GIRLS) + "\n" + " ".join(BOYS), delimiter="space").names == GIRLS + BOYS


def test_merged_cells_belong_to_each_of_their_rows_and_fractions_stay_fractions():
    rows = [["Race", "Name", "Count"], ["Elf", "Ann", 1.125], [None, "Bo", 2], ["Orc", "Cy", 3]]
    content = workbook(lambda book: book["Data"].merge_cells("A2:A3"), Data=rows)
    found = read(content, category_column="Race", count_column="Count")
    assert found.counts == {("ann", "Elf"): 1.125, ("bo", "Elf"): 2, ("cy", "Orc"): 3}


def test_a_zipped_folder_and_a_folder_in_a_folder_are_categories():
    files = {"lists/f.txt": "Ann", "lists/m.txt": "Bo", "__MACOSX/lists/._f.txt": "\0"}
    expected = [("ann", "f"), ("bo", "m")]
    assert list(read(zipped(**files), "lists.zip").counts) == expected
    zipfile.ZipFile("lists.zip").extractall("outer")
    assert list(read_names(DataConfig(path="outer")).counts) == expected


@pytest.mark.parametrize("row", [0, 2])
@pytest.mark.parametrize("beside", [range(30, 99), "FM" * 30])
def test_a_name_that_resembles_a_heading_loses_no_rows(row, beside):
    names = [*made_up(30)[:row], "nomi", *made_up(30)[row:]]
    assert read(table(zip(names, beside, strict=False))).names == names


def test_a_few_odd_entries_are_pointed_at_and_odd_punctuation_passes():
    odd = ["M*A*S*H", "*NSYNC", "Sunn O)))", "'Til Tuesday", "(Hed) P.E.", "!!!", "AT&T", "<3"]
    found = read("\n".join([*NAMES, *odd, "size = 3"]))
    assert found.names[len(NAMES) : -1] == [name.lower() for name in odd]
    assert '"size = 3"' in found.report.notices()[0]
    assert read("\n".join([*made_up(200), *odd])).report.notices() == []
    assert read("{a}\n{b}\n", insist=True).names == ["{a}", "{b}"]


def test_the_sample_of_a_table_does_not_grow_with_one_wide_row():
    rows = [(1, ["a", *[""] * 10_000, "x"]), *((i, ["b", "1"]) for i in range(2, 5000))]
    wide = Table.of(None, rows)
    assert sum(map(len, wide.sample)) < 250_000
    assert list(wide.rows) == rows


def test_an_absurd_count_is_pointed_at():
    found = read("name,count\nAnn,1e308\nann,1e308\nBo,5\n", count_column="count")
    assert found.counts == {("ann", ""): 2, ("bo", ""): 5}
    assert "absurd" in found.report.notices()[0]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("ALİ YILDIZ IŞIK ÇİĞDEM EMRE", "ali yıldız ışık çiğdem emre"),
        ("İpek Işıl Ilgaz Pınar Deniz", "ipek ışıl ılgaz pınar deniz"),
        ("İLHAM ƏLİ QASIM", "ilham əli qasım"),
        (
            "İpek Ivan Isabel Ingrid Chloé John Maria Yıldız",
            "ipek ivan isabel ingrid chloé john maria yıldız",
        ),
        ("Ion Ioana Ştefan Mureş Ilie", "ion ioana ştefan mureş ilie"),
    ],
)
def test_a_capital_i_is_dotless_only_in_a_turkish_list(typed, names):
    assert read(typed.replace(" ", "\n")).names == names.split()


def test_each_category_has_its_own_capital_i():
    rows = [*(f"{n},tr" for n in ("IŞIK", "ALİ", "ÇAĞLA")), *(f"{n},en" for n in ("IAN", "THEO"))]
    assert read("\n".join(["name,kind", *rows]), category_column="kind").names[::3] == [
        "ışık",
        "ian",
    ]


def test_in_yaml_no_and_null_are_names():
    assert read("- No\n- Null\n- 007\n", "list.yml").names == ["no", "null", "007"]


@pytest.mark.parametrize(
    "content", ["a: " + "[" * 100_000, "a: " + "[" * 70 + "]" * 70, "a: &x\n  c: *x"]
)
def test_yaml_that_goes_too_deep_is_refused(content):
    with pytest.raises(NamegenError, match=r"nested more than 64|not valid YAML at line"):
        read(content, "list.yml")
