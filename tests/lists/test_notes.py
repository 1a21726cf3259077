"""Writers' notes and documents, and the check of whatever was read."""

import pytest

from namegen import NamegenError

from support import made_up, read, remedies, workbook, zipped

WOMEN = ["Ilsabet", "Maurenne", "Odile", "Verrine", "Wennet", "Ysolt"]
MEN = ["Odrin", "Pellam", "Corvel", "Hadwin", "Jessop", "Brannic"]
FULL = ["Odrin Vask", "Pib of the Puddles", "Selmune the Veiled", "Hadwin Tolle"]
ROLES = ["Mentor", "Young Hero", "Last Enemy", "Duchess's nephew"]
BOTH = {"Women": 6, "Men": 6}


def lines(form, *columns):
    return "".join(form.format(*row) + "\n" for row in zip(*columns, strict=False))


def doubt_of(found):
    return next((text for text in found.notices() if text.startswith("these may not all be")), "")


def word(*blocks):
    body = f'<w:document xmlns:w="w"><w:body>{"".join(blocks)}</w:body></w:document>'
    return zipped(**{"[Content_Types].xml": "<a/>", "word/document.xml": body})


def paragraph(text, properties=""):
    """Word cuts text into runs anywhere, and keeps what was deleted."""
    runs = f"<w:r><w:t>{text[:3]}</w:t></w:r><w:del><w:delText>x</w:delText></w:del>"
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}<w:r><w:t>{text[3:]}</w:t></w:r></w:p>"


def word_table(rows):
    cells = ("".join(f"<w:tc><w:tcPr/>{paragraph(c)}</w:tc>" for c in row) for row in rows)
    return "<w:tbl><w:tblPr/>" + "".join(f"<w:tr><w:trPr/>{c}</w:tr>" for c in cells) + "</w:tbl>"


def writer(body):
    content = f'<o:doc xmlns:o="o" xmlns:t="t"><o:text>{body}</o:text></o:doc>'
    return zipped(mimetype="application/vnd.oasis.opendocument.text", **{"content.xml": content})


HEADING, BULLET = '<w:pStyle w:val="Heading1"/>', "<w:numPr/>"
ITEM = "<t:list-item><t:p>{}<o:annotation><t:p>Hm</t:p></o:annotation></t:p></t:list-item>"
IN_TWO_GROUPS = {
    "paragraphs.docx": word(
        *(paragraph(t, HEADING * (t in BOTH)) for t in ["Women", *WOMEN, "Men", *MEN])
    ),
    "bullets.docx": word(
        *(paragraph(t, HEADING if t in BOTH else BULLET) for t in ["Women", *WOMEN, "Men", *MEN]),
        paragraph("More to come."),
    ),
    "lists.odt": writer(
        f"<t:h>Women</t:h><t:list>{lines(ITEM, WOMEN)}</t:list>"
        f"<t:h>Men</t:h><t:list>{lines(ITEM, MEN)}</t:list>"
    ),
    "underlined.md": f"Women\n===\n\n{lines('- {}', WOMEN)}\nMen\n---\n\n{lines('- {}', MEN)}",
    "titles apart.txt": f"Women\n\n{lines('{}', WOMEN)}\nMen\n\n{lines('{}', MEN)}",
}


@pytest.mark.parametrize("file", IN_TWO_GROUPS)
def test_headings_are_categories(file):
    found = read(IN_TWO_GROUPS[file], file)
    assert (found.typed, found.sizes, doubt_of(found)) == (WOMEN + MEN, BOTH, "")


def test_a_documents_table_need_have_no_header():
    rows = list(zip(MEN, "123456", strict=True))
    assert read(word(word_table(rows)), "a.docx").typed == MEN
    assert read(word(paragraph("Cast"), word_table([("Name", "Age"), *rows]))).typed == MEN
    with pytest.raises(NamegenError, match="damaged document"):
        read(word("<w:p>"), "a.docx")


@pytest.mark.parametrize(
    "form",
    [
        "{1}: {0}",
        "{1}:\u00a0{0}",
        "{1} – {0} (dead)",
        "- {1}: {0}",
        "{0} - the {1} of old",
        "{0}: a fine man",
    ],
)
def test_of_a_role_and_a_name_the_name_is_read(form):
    text = lines(form, FULL, ROLES)
    assert read(text).typed == FULL
    assert len(read(text, delimiter="none", insist=True).typed[0]) > len(FULL[0])


@pytest.mark.parametrize("pair", ["Women,Men", "F,M", "Mädchen,Jungen", "Witches,Sailors"])
def test_a_pair_of_headings_is_no_pair_of_names(pair):
    found = read(f"{pair}\n{lines('{},{}', WOMEN, MEN)}", column="1,2")
    assert found.sizes == dict.fromkeys(pair.split(","), 6)


def test_a_heading_wins_over_a_position():
    table = "| d6 | 3 | 2 |\n|---|---|---|\n" + lines("| 1 | {} | {} |", WOMEN, MEN)
    assert read(table, "a.md", column="3").typed == WOMEN


def test_a_repeated_key_keeps_both_lists():
    text = f"names:\n{lines('- {}', WOMEN)}names:\n{lines('- {}', MEN)}"
    assert read(text, "a.yaml").typed == WOMEN + MEN


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("a.py", "names = ['Odrin',\\\n 'Zoë',\\\n 'Ren\\U000000e9e']"),
        ("a.c", r'char *names[] = {"Odrin", "Zo\xc3\xab", "Ren\303\251e"};'),
        ("a.r", "names <- c('Odrin', 'Zoë', 'Renée')"),
        ("a.pl", "my @names = ('Odrin', 'Zoë', 'Renée'); # it's all"),
    ],
)
def test_source_code(file, code):
    found = read(code, file)
    assert (found.typed, found.report.notices()) == (["Odrin", "Zoë", "Renée"], [])


@pytest.mark.parametrize("escape", [r"\xeb", r"\N{X}"])
def test_an_uncertain_escape_is_told_of(escape):
    found = read(f"names = ['Odrin', 'Zo{escape}', 'Bo']", "a.py")
    assert "cannot tell for certain" in "".join(found.report.notices())


def test_a_block_is_called_by_the_text_before_it():
    text = lines('name "{}" {{\n all = "{}"\n}}', "ab", [",".join(made_up(9, i)) for i in (1, 2)])
    assert read(text, "a.cfg", column="b").typed == made_up(9, 2)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("iso8859-2", "Śliwa Wiśniewski Dąbrowski Kąkol Woźniak Zając Jaśkiewicz Bąk Źrebiec"),
        ("iso8859-2", "Šimánek Žáková Dvořák Růžička Šťastný Křížová Beneš Mašek"),
        ("iso8859-5", "Иван Мария Ольга Дмитрий Сергей Наталья Алексей Татьяна"),
        ("iso8859-7", "Άννα Γιώργος Ελένη Δημήτρης Άρης Κατερίνα Νίκος Άγγελος"),
    ],
)
def test_iso_8859(encoding, names):
    assert read(names.replace(" ", "\n").encode(encoding)).typed == names.split()


def test_a_stray_cell_on_another_sheet_does_no_harm(monkeypatch):
    monkeypatch.setattr("namegen.lists.workbook_format.MAX_CELLS", 100)
    book = workbook(lambda b: b["Sums"].cell(50, 50, "x"), Names=[[n] for n in MEN], Sums=[[1]])
    assert read(book, sheet="Names").typed == MEN


def test_empty_categories_stay_empty_where_labels_repeat():
    text = "name,kind\n" + lines("{},{}", MEN, ["a", "a", "", "b", "", "b"])
    assert read(text, category_column="kind").sizes == {"a": 2, "b": 2}


def test_a_table_whose_rows_end_in_tags_is_no_set_of_lists():
    assert read(lines("{}|red,tall,old", MEN), column="1").typed == MEN


def test_a_stray_array_does_not_make_a_list_source_code():
    names = [name.title() for name in made_up(90)]
    assert set(names) < set(read('tags = ["a1", "b2", "c3"]\n' + lines("{}", names)).typed)


DOUBTED = {
    "signs": (lines("%%%%\n{0} title\n\nw:5\n{0}", FULL), "%%%%"),
    "prose": (lines("{}\nKeeps bees behind the mill and trusts nobody.", FULL), "Keeps bees"),
    "a title": ("Compiled by: me and a friend\n" + lines("{}", FULL), "Compiled by"),
}


@pytest.mark.parametrize("case", DOUBTED)
def test_odd_lines_are_quoted_with_a_remedy_that_works(case):
    text, quoted = DOUBTED[case]
    doubt = doubt_of(read(text))
    (offer,) = remedies(doubt)
    offer = {key: int(value) if value.isdecimal() else value for key, value in offer.items()}
    assert f'"{quoted}' in doubt and read(text, **offer).typed == FULL
    assert not doubt_of(read(text, insist=True))


def test_a_pasted_table_of_percentages_is_refused_with_a_remedy_that_works():
    text = "Name\tShare\tGames\n" + lines("\t{}\n{}.5%\t900\t$7", FULL, "1234")
    with pytest.raises(NamegenError, match=r'"1\.5%"') as caught:
        read(text)
    (offer,) = remedies(caught.value)
    assert read(text, **offer).typed == FULL


def test_in_a_long_list_one_title_or_one_line_of_code_is_enough():
    names = [name.title() for name in made_up(200)]
    assert doubt_of(read(lines("{}", ["Compiled by: me and a friend", *names])))
    assert doubt_of(read(lines("{}", [*names, "size = 3"])))
    assert not doubt_of(read(lines("{}", [*names, "1984"])))


def test_far_more_rows_skipped_than_read_is_doubted():
    text = "name,other\n" + lines("{},x", MEN) + lines(",{}", made_up(40))
    assert made_up(1)[0] in doubt_of(read(text))
    assert not doubt_of(read(text, column="name"))


def test_long_names_and_codes_are_not_doubted():
    names = ["Chef de mission dans le désert", "RX-78", "Phillips 66", "Type: Null", "bird dog"]
    assert not doubt_of(read(lines("{}", [*names, "The Curious Case of the Dog in the Night"])))
