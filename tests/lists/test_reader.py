import csv
import gzip
import io
import json
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import made_up

from namegen import NamegenError
from namegen.data.spelling import Casing, normalise
from namegen.lists.config import DataConfig
from namegen.lists.counts import count_parser
from namegen.lists.files import read_bytes
from namegen.lists.reader import read_names

NAMES = ["Zoë", "Nan", "NA", "Null", "True", "O'Brien", "Mary-Jane", "St. John", "Ke$ha", "R2D2"]
NAMES += ["José", "François", "Jürgen", *(name.title() for name in made_up(20))]
EXPECTED = [name.lower() for name in NAMES]
ROWS = [[name, "FM"[i % 2], str(100 - i)] for i, name in enumerate(NAMES)]
RECORDS = [{"id": i, "name": name, "sex": "FM"[i % 2]} for i, name in enumerate(NAMES)]
PLAIN = "\n".join(NAMES) + "\n"


def read(content, file="list.txt", **settings):
    Path(file).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_names(DataConfig(path=file, **settings))


def table(rows, delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **dialect).writerows(rows)
    return text.getvalue()


def zipped(**files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(**sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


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
    "mixed encodings": PLAIN.encode().replace("é".encode(), b"\xe9"),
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
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_names_of_the_clean_file(form):
    assert read(FORMS[form]).names == EXPECTED


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", "Иван Мария Ольга Дмитрий Сергей Наталья Алексей Татьяна"),
        ("cp1250", "Łukasz Paweł Małgorzata Michał Bożena Stanisław Jędrzej Grażyna"),
        ("cp932", "サクラ ハルト ユウキ ミサキ カエデ ソウタ ヒナタ"),
    ],
)
def test_a_guessed_encoding_is_right_and_announced(encoding, names):
    found = read(names.replace(" ", "\n").encode(encoding))
    assert found.names == names.lower().split()
    assert f"guessed the encoding {encoding}" in found.report.notices()[0]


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
    assert "skipped 1 row (line 4): longer than data.max_length=200" in found.report.notices()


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
    ("content", "settings", "message"),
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
        (zipped(a="Ann", b="Bo"), {}, "zip of 2 files"),
        (b"Zo\xeb", {"encoding": "utf-8"}, "line 1 is not valid utf-8"),
        (b"Ann", {"encoding": "klingon"}, "klingon is not known"),
        (table(HEADED), {"column": "nom"}, 'no column "nom"'),
        (table(HEADED), {"count_column": "sex"}, "holds no counts"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_bad_files_are_refused_by_name_and_cause(content, settings, message):
    with pytest.raises(NamegenError, match=f"list.txt: .*{message}"):
        read(content, **settings)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda content: zipped(a=content)])
def test_the_size_limit_applies_to_the_unpacked_file(pack):
    Path("big").write_bytes(pack(b"a\n" * 1000))
    assert len(read_bytes(Path("big"), limit=2000)) == 2000
    with pytest.raises(NamegenError, match="over the limit"):
        read_bytes(Path("big"), limit=1999)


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


@given(st.binary(max_size=60) | st.text('ab1,;"\n[]{}: #|\0', max_size=60))
def test_any_content_is_read_or_refused_with_a_message(content):
    try:
        names = read(content).names
    except NamegenError as error:
        assert str(error).startswith("list.txt: ")
    else:
        assert names
        assert all(name and name == normalise(name, Casing.USUAL) for name in names)
