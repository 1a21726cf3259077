"""Each name gets the count that is its own, or the file is refused."""

from pathlib import Path

import pytest

from namegen import NamegenError

from support import read, remedies

WOMEN = {"averelle": 5, "brisane": 61, "corvane": 17, "delphy": 240}
MEN = {"borruk": 900, "corvel": 12, "edrec": 45, "garrod": 7}


def table(header, form):
    rows = zip(WOMEN.items(), MEN.items(), strict=True)
    return "\n".join([header, *(form.format(w=w, a=a, m=m, b=b) for (w, a), (m, b) in rows)])


def counts_in(text, file="a.csv", **options):
    return {name: count for (name, _), count in read(text, file, **options).counts.items()}


@pytest.mark.parametrize(
    ("header", "form", "column", "count_column", "expected"),
    [
        ("Women,N,Men,N.1", "{w},{a},{m},{b}", "Women,Men", "N,N.1", WOMEN | MEN),
        ("Women,N,Men,N.1", "{w},{a},{m},{b}", "Men,Women", "N.1,N", WOMEN | MEN),
        ("Women,Men,W,M", "{w},{m},{a},{b}", "Women,Men", "W,M", WOMEN | MEN),
        ("Women,N,Men,N", "{w},{a},{m},{b}", "Women,Men", "N", WOMEN | MEN),
        ("N,Women,N,Men", "{a},{w},{b},{m}", "Women,Men", "N", WOMEN | MEN),
        ("N,Women,N,Men", "{a},{w},{b},{m}", "Women", "N", WOMEN),
        ("Name,N,Name,N", "{w},{a},{m},{b}", "3", "N", MEN),
        ("Name,N,Name,M", "{w},{a},{m},{b}", "Name", "N,M", WOMEN | MEN),
        ("Women,N,Men", "{w},{a},{m}", "Women,Men", "N,", WOMEN | dict.fromkeys(MEN, 1)),
    ],
)
def test_counts_are_paired_with_their_names(header, form, column, count_column, expected):
    assert counts_in(table(header, form), column=column, count_column=count_column) == expected


@pytest.mark.parametrize(
    ("header", "form", "column", "count_column", "expected"),
    [
        ("Women,N,Men,N.1", "{w},{a},{m},{b}", "Women,Men", "N", WOMEN | MEN),
        ("Name,No.,Name,No", "{w},{a},{m},{b}", "Name", "No.", WOMEN | MEN),
        ("A,Women,B,Men", "{a},{w},{b},{m}", "Women,Men", "A", WOMEN | MEN),
        ("Women,Men,N,N", "{w},{m},{a},{b}", "Women,Men", "N", WOMEN | MEN),
        ("Women,N,Men", "{w},{a},{m}", "Women,Men", "N", WOMEN | dict.fromkeys(MEN, 1)),
        ("Name,N,N", "{w},{a},{b}", "Name", "N", WOMEN),
    ],
)
def test_an_unsure_pairing_is_refused_and_offered(header, form, column, count_column, expected):
    with pytest.raises(NamegenError, match="which counts belong to which names") as error:
        read(table(header, form), column=column, count_column=count_column)
    offered = remedies(error.value)[0]
    assert counts_in(table(header, form), column=column, **offered) == expected


def test_tables_under_headings_each_take_their_own_counts():
    def under(heading, label, counts):
        rows = "".join(f"|{name}|{count}|\n" for name, count in counts.items())
        return f"# {heading}\n\n|Name|{label}|\n|---|---|\n{rows}\n"

    text = under("Women", "A", WOMEN) + under("Men", "B", MEN)
    assert counts_in(text, "a.md", column="Women,Men", count_column="A,B") == WOMEN | MEN


def test_inspect_prints_each_names_total(namegen):
    Path("a.csv").write_text('Name,Sex,N\nAda,F,"1,200"\nBo,M,3\nAda,M,5\n')
    done = namegen("inspect", "data.path=a.csv", "data.count_column=N", "names=true", "counts=true")
    assert done.lines == ["ada\t1205", "bo\t3"]
    assert namegen("inspect", "data.path=a.csv", "counts=true").status == 2
