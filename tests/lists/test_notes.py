"""Writers' notes and documents, and the check of whatever was read."""

import pytest

from namegen import NamegenError

from support import made_up, read, remedies

WOMEN = ["Ilsabet", "Maurenne", "Odile", "Verrine", "Wennet", "Ysolt"]
MEN = ["Odrin", "Pellam", "Corvel", "Hadwin", "Jessop", "Brannic"]
FULL = ["Odrin Vask", "Pib of the Puddles", "Selmune the Veiled", "Hadwin Tolle"]
ROLES = ["Mentor", "Young Hero", "Last Enemy", "Duchess's nephew"]
BOTH = {"Women": 6, "Men": 6}


def lines(form, *columns):
    return "".join(form.format(*row) + "\n" for row in zip(*columns, strict=False))


def doubt_of(found):
    return next((text for text in found.notices() if text.startswith("these may not all be")), "")


IN_TWO_GROUPS = {
    "underlined.md": f"Women\n===\n\n{lines('- {}', WOMEN)}\nMen\n---\n\n{lines('- {}', MEN)}",
    "titles apart.txt": f"Women\n\n{lines('{}', WOMEN)}\nMen\n\n{lines('{}', MEN)}",
}


@pytest.mark.parametrize("file", IN_TWO_GROUPS)
def test_headings_are_categories(file):
    found = read(IN_TWO_GROUPS[file], file)
    assert (found.typed, found.sizes, doubt_of(found)) == (WOMEN + MEN, BOTH, "")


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


@pytest.mark.parametrize(
    "header",
    [
        "Girls 2022,Boys 2022",
        "Elven girls,Elven boys",
        "Elven Girls,Dwarf Boys",
        "Women (1950s),Men",
    ],
)
def test_a_heading_with_a_year_or_a_description_is_no_name(header):
    assert read(f"{header}\n{lines('{},{}', WOMEN, MEN)}", column="1,2").sizes == dict.fromkeys(
        header.split(","), 6
    )
    assert read(f"{header.split(',')[0]}\n{lines('{}', WOMEN)}").typed == WOMEN


def test_a_name_that_ends_like_a_heading_stays_among_its_like():
    bands = ["The Lost Boys", "Iron Lung", "Quiet Girls", "Paper Kites", "Low Tide", "Red Fang"]
    assert read(lines("{}", bands)).typed == bands
    assert read(lines("{},{}", bands, bands[::-1]), column="1").typed == bands


@pytest.mark.parametrize(
    "note",
    [",,,\n,,Note:,counted at midwinter", ",,Source: the parish,", ",,,\n,,Counted at midwinter,"],
)
def test_a_note_under_a_column_is_no_name(note):
    text = f"Name,No.,Name,No.\n{lines('{},1,{},2', WOMEN, MEN)}{note}\n"
    assert sorted(read(text, column="Name").typed) == sorted(WOMEN + MEN)


@pytest.mark.parametrize("file", ["a.md", "a.txt"])
@pytest.mark.parametrize("form", ["- [[{0} (npc)|{0}]] (3)", "[[{0}]] (dead)", "* [[{0}]]: a cook"])
def test_a_remark_after_a_wiki_link_is_left_out(form, file):
    assert read(lines(form, MEN), file).typed == MEN


@pytest.mark.parametrize(
    "text",
    [
        '{"names": ["Ada", "Bo"], "names": ["Cy"]}',
        '{"elves": {"names": ["Ada", "Bo"]}, "elves": {"names": ["Cy"]}}',
        '{"name": "Ada", "name": "Bo", "name": "Cy"}',
        "elves:\n  names: [Ada, Bo]\nelves:\n  names: [Cy]\n",
    ],
)
def test_a_repeated_key_keeps_all_its_names(text):
    assert read(text).typed == ["Ada", "Bo", "Cy"]


def test_a_repeated_key_in_lenient_json_is_refused_and_a_colon_in_a_text_is_no_key():
    with pytest.raises(NamegenError, match="one key twice"):
        read("{names: ['Ada'], names: ['Bo']}", "a.json")
    assert read("{names: ['Ada', 'Bo'], // see: x\n at: 'a:b'}", "a.json").typed == ["Ada", "Bo"]
