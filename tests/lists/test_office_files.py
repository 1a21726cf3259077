"""Word and Writer documents and workbooks, and the limits on reading them."""

import io
import sys
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from namegen import NamegenError
from namegen.lists import office

from support import read, workbook, zipped

WOMEN = ["Ilsabet", "Maurenne", "Odile", "Verrine", "Wennet", "Ysolt"]
MEN = ["Odrin", "Pellam", "Corvel", "Hadwin", "Jessop", "Brannic"]
WORD_SPACES = nsdecls("w", "wp") + ' xmlns:v="urn:schemas-microsoft-com:vml"'
WRITER_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
    for name, space in [("office",) * 2, ("text",) * 2, ("table",) * 2, ("draw", "drawing")]
)


def word(*paragraphs, edit=lambda document: None):
    """Each paragraph is its text, or the XML inside it."""
    document, file = docx.Document(), io.BytesIO()
    for text in paragraphs:
        if text.startswith("<"):
            element = parse_xml(f"<w:p {WORD_SPACES}>{text}</w:p>")
            document.element.body.sectPr.addprevious(element)
        else:
            document.add_paragraph(text)
    edit(document)
    document.save(file)
    return file.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def fill(table, rows):
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def writer(body):
    content = (
        f"<office:document-content {WRITER_SPACES}><office:body><office:text>{body}"
        "</office:text></office:body></office:document-content>"
    )
    return zipped(mimetype="application/vnd.oasis.opendocument.text", **{"content.xml": content})


def paragraphs(texts, form="{}"):
    return "".join(form.format(f"<text:p>{text}</text:p>") for text in texts)


def test_only_a_word_documents_visible_text_is_read():
    position = "<wp:positionH><wp:posOffset>3048000</wp:posOffset></wp:positionH>"
    box = f"<v:shape><v:textbox><w:txbxContent><w:p>{run('Boxer')}</w:p></w:txbxContent></v:textbox></v:shape>"  # noqa: E501
    ruby = f"<w:ruby><w:rubyPr/><w:rt>{run('さくら')}</w:rt><w:rubyBase>{run('桜')}</w:rubyBase></w:ruby>"  # noqa: E501
    content = word(
        f"{run('Averil')}<w:r><w:drawing><wp:anchor>{position}</wp:anchor></w:drawing></w:r>",
        f"{run('Jean')}<w:r><w:noBreakHyphen/></w:r>{run('Luc')}",
        f"{run('Ced')}<w:bookmarkStart w:id='1' w:name='here'/>{run('win')}",
        f"{run('Dunstan')}<w:r><w:pict>{box}</w:pict></w:r>",
        f"<w:moveFrom>{run('Moved')}</w:moveFrom>{run('Elowen')}",
        f"<w:moveTo>{run('Moved')}</w:moveTo>",
        f"<w:del><w:r><w:delText>Old</w:delText></w:r></w:del><w:ins>{run('New')}</w:ins>",
        f"<w:r>{ruby}</w:r>{run('子')}",
        f"<w:fldSimple w:instr='MERGEFIELD Name'>{run('Field')}</w:fldSimple>",
        f"{run('One')}<w:r><w:br/></w:r>{run('Two &amp; Co')}",
    )
    assert read(content, "a.docx").typed == [
        *("Averil", "Jean-Luc", "Cedwin", "Dunstan", "Boxer", "Elowen", "Moved", "New", "桜子"),
        *("Field", "One", "Two & Co"),
    ]


def test_only_a_writer_documents_visible_text_is_read():
    texts = [
        "Averil<office:annotation><text:p>Hm</text:p></office:annotation>",
        "Jean\u2011Luc",
        "Ced<text:bookmark text:name='here'/>win",
        "Dun<text:note><text:note-body><text:p>A note</text:p></text:note-body></text:note>stan",
        "Elowen<draw:frame><draw:text-box><text:p>Boxer</text:p></draw:text-box></draw:frame>",
        "<text:ruby><text:ruby-base>桜</text:ruby-base><text:ruby-text>さくら</text:ruby-text>"
        "</text:ruby>子",
        "One<text:line-break/>Two<text:s/><text:span>More</text:span>",
    ]
    deleted = "<text:tracked-changes><text:p>Old</text:p></text:tracked-changes>"
    assert read(writer(deleted + paragraphs(texts)), "a.odt").typed == [
        *("Averil", "Jean-Luc", "Cedwin", "Dunstan", "Elowen", "Boxer", "桜子", "One", "Two More")
    ]


@pytest.mark.parametrize("style", [None, "List Bullet", "odt"])
def test_a_documents_headings_are_categories(style):
    def add(document):
        for heading, names in (("Women", WOMEN), ("Men", MEN)):
            document.add_heading(heading)
            for name in names:
                document.add_paragraph(name, style)
        if style:
            document.add_paragraph("More to come.")

    item = "<text:list-item>{}</text:list-item>"
    lists = (
        f"<text:h>{heading}</text:h><text:list>{paragraphs(names, item)}</text:list>"
        for heading, names in (("Women", WOMEN), ("Men", MEN))
    )
    found = read(writer("".join(lists)) if style == "odt" else word(edit=add))
    assert (found.typed, found.sizes) == (WOMEN + MEN, {"Women": 6, "Men": 6})
    assert "may not all be names" not in str(found.notices())


@pytest.mark.parametrize("header", [[], [("Name", "Age")]])
@pytest.mark.parametrize("is_nested", [False, True])
def test_a_word_table_needs_no_header_and_may_be_inside_another(header, is_nested):
    rows = [*header, *zip(MEN, "123456", strict=True)]

    def add(document):
        holder = document.add_table(1, 2).cell(0, 1) if is_nested else document
        fill(holder.add_table(len(rows), 2), rows)

    assert read(word("Cast", edit=add)).typed == MEN


def test_merged_cells_keep_a_tables_columns_apart():
    rows = [("Clan", "Name"), *zip(["Fen", "", "", "Moor", "", ""], MEN, strict=True)]

    def add(document):
        table = fill(document.add_table(7, 2), rows)
        table.cell(1, 0).merge(table.cell(3, 0))
        table.cell(4, 0).merge(table.cell(6, 0))

    def writer_row(clan, name):
        span = "" if clan == "Clan" else " table:number-rows-spanned='3'"
        first = f"<table:table-cell{span}><text:p>{clan}</text:p></table:table-cell>"
        second = f"<table:table-cell><text:p>{name}</text:p></table:table-cell>"
        cells = (first if clan else "<table:covered-table-cell/>") + second
        return f"<table:table-row>{cells}</table:table-row>"

    table = "".join(writer_row(*row) for row in rows)
    for content in (word(edit=add), writer(f"<table:table>{table}</table:table>")):
        found = read(content, category_column="Clan")
        assert (found.typed, found.sizes) == (MEN, {"Fen": 3, "Moor": 3})


def test_a_damaged_document_is_refused():
    content = zipped(**{"[Content_Types].xml": "<a/>", "word/document.xml": "<w:p>"})
    with pytest.raises(NamegenError, match="is not a readable document"):
        read(content, "a.docx")


@pytest.mark.parametrize(
    ("header", "merged", "row", "column"),
    [
        ([["Name", "No.", "Name", None, "No."]], "C1:D1", lambda a, b: [a, 1, None, b, 2], "Name"),
        ([["Rank", "Girls", None]], "B1:C1", lambda a, b: [1, a, b], "Girls"),
        ([["Name", None, "Name"]], "A1:B1", lambda a, b: [1, a, b], "Name"),
        (
            [["Name", "Births", None, "Name"], [None, "North", "South", None]],
            "A1:A2 B1:C1 D1:D2",
            lambda a, b: [a, 1, 2, b],
            "Name",
        ),
        ([["Our names", None], ["A", "B"]], "A1:B1", lambda a, b: [a, b], "A,B"),
    ],
)
def test_a_merged_header_is_over_the_columns_that_hold_its_names(header, merged, row, column):
    def merge(book):
        for cells in merged.split():
            book["names"].merge_cells(cells)

    content = workbook(merge, names=[*header, *map(row, WOMEN, MEN)])
    assert sorted(read(content, "a.xlsx", column=column).typed) == sorted(WOMEN + MEN)


def test_a_stray_cell_far_away_harms_only_its_own_sheet():
    def stray(book):
        book["other"]["XFD1048576"] = "x"

    content = workbook(stray, names=[[name] for name in MEN], other=[["a"]])
    assert read(content, "a.xlsx", sheet="names").typed == MEN
    with pytest.raises(NamegenError, match='"other" spans over 20,000,000 cells'):
        read(content, "a.xlsx")


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("CELLS", 4, "more cells"),
        ("CHARACTERS", 20, "more cells or text"),
        ("SECONDS", 0, "over 0"),
    ],
)
def test_a_file_past_a_limit_is_refused(monkeypatch, limit, value, cause):
    monkeypatch.setattr(office, limit, (value, 0))
    office._run_worker.cache_clear()
    for content in (word(*MEN), workbook(names=[[name] for name in MEN])):
        with pytest.raises(NamegenError, match=f"{cause}.*copy the names"):
            read(content)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit on memory")
def test_a_text_repeated_until_memory_runs_out_is_refused(monkeypatch):
    monkeypatch.setattr(office, "MEMORY", (300_000_000, 0))
    monkeypatch.setattr(office, "CHARACTERS", (10**12, 0))
    with zipfile.ZipFile(io.BytesIO(workbook(names=[["x" * 30_000]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    rows = '<row><c t="s"><v>0</v></c></row>' * 20_000
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{space}"><si><t>{"x" * 30_000}</t></si></sst>'
    sheet = f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'
    parts["xl/worksheets/sheet2.xml"] = sheet
    with pytest.raises(NamegenError, match="far more cells or text"):
        read(zipped(**parts), "a.xlsx")
