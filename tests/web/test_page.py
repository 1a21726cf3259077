"""The page, in a real browser."""

import csv
import json
import re
import shutil
import threading
from pathlib import Path

import pytest
import tracery
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from namegen.errors import Cancelled

from support import made_up, workbook, write_list

PHONE = {"width": 320, "height": 640}
ELVES = "Ysmeri, Olvenna, Tessaly"


def names_on(page):
    expect(page.locator("#names")).to_have_attribute("aria-busy", "false")
    return page.locator("#names .name").all_text_contents()


def expect_names(page, pattern):
    expect(page.locator("#names .name")).to_have_text([re.compile(pattern)] * 20)


def expect_command(page, text):
    expect(page.locator("#command")).to_contain_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def visit(page, query):
    page.goto(f"{page.url.partition('?')[0]}?{query}")
    return names_on(page)


def choose(page, opener, search, title):
    press(page, opener)
    page.get_by_label("Search the styles").fill(search)
    page.locator("#found .choice").get_by_text(title, exact=True).click()


def pick(page, **files):
    chosen = [{"name": k, "mimeType": "text/plain", "buffer": v} for k, v in files.items()]
    page.locator("#file").set_input_files(chosen)


def downloaded(page, which, kind, encoding="utf-8-sig"):
    page.get_by_label("Which names").select_option(label=which)
    page.get_by_label("Format").select_option(label=kind)
    with page.expect_download() as download:
        press(page, "Save the file")
    return Path(download.value.path()).read_text(encoding)


def test_the_box_takes_a_word_or_names_and_the_address_holds_the_state(page):
    expect(page.locator("#offers button")).to_have_count(12)
    page.locator("#box").fill("tavern")
    expect_names(page, "^The ")
    taverns = names_on(page)
    press(page, "More names")
    assert names_on(page) != taverns
    page.go_back()
    expect(page.locator("#names .name")).to_have_text(taverns)

    page.locator("#box").fill("invoice")
    expect(page.locator("#hint")).to_contain_text("No style fits")
    page.locator("#box").fill(ELVES)
    expect_command(page, "examples=Ysmeri,Olvenna,Tessaly")
    page.get_by_label("Ends with").fill(" -iel ")
    expect_names(page, "iel$")
    elves = names_on(page)
    page.reload()
    expect(page.locator("#names .name")).to_have_text(elves)
    expect(page.locator("#box")).to_have_value(ELVES)
    expect(page.get_by_label("Ends with")).to_have_value("iel")


def test_a_blend_and_a_full_name(page):
    press(page, "All styles")
    expect(page.get_by_role("button", name="Blend in Dwarves")).to_be_visible()
    press(page, "Close")
    choose(page, "Add a part", "epithet", "Epithets alone")
    expect_command(page, "template={fantasy/elf-female} {title/epithet-alone}")

    choose(page, "All styles", "polish girl", "Polish women's names")
    expect_command(page, "real=true")
    press(page, "Add a part")
    page.get_by_label("Search the styles").fill("polish")
    expect(page.locator("#found")).to_contain_text("Polish women's surnames")
    expect(page.locator("#found")).not_to_contain_text(
        re.compile("full names|Polish (men's )?surn")
    )
    page.locator("#found .choice").get_by_text("Polish women's surnames").click()
    expect_command(page, "real=true")
    expect_command(page, "template={given/polish-female} {surname/polish-female}")
    expect(page.locator("#source .chip")).to_have_text([re.compile("^Polish")] * 2)

    first = names_on(page)[0]
    page.locator("#candidate").fill(first)
    each_part = "; ".join(rf"{part} [a-z, ]+ \([1-9]\d*%\)" for part in first.split())
    expect(page.locator("#verdict")).to_have_text(re.compile(each_part))
    press(page, f"More like {first}")
    expect_command(page, f"like={first}")
    press(page, "Remove Polish women's names")
    expect(page.locator("#command")).to_have_text(
        re.compile(r"seed=\d+ style=surname/polish-female real=true$")
    )
    page.locator("#candidate").fill("Kxq")
    expect(page.locator("#letters span")).to_have_text(["k", "x", "q", "·"])
    expect(page.locator("#verdict")).to_contain_text("It does not fit")

    press(page, "All styles")
    page.get_by_label("Search the styles").fill("place/japan")
    press(page, "Blend in Towns of Japan")
    page.get_by_label("Weight of Towns of Japan").fill("5")
    expect_command(page, "style=surname/polish-female:2,place/japan:5 real=true")
    expect(page.get_by_label("Real names")).to_have_js_property("indeterminate", True)
    press(page, "Remove Polish women's surnames")
    expect(page.locator("#command")).to_have_text(re.compile("style=place/japan$"))


def test_switches_and_the_chip_for_likeness(page):
    first = visit(page, "style=person/icelandic&seed=1")[0]
    expect(page.get_by_label("Real names")).to_be_checked()
    press(page, f"More like {first}")
    press(page, f"Remove ≈ {first}")
    expect(page.locator("#command")).not_to_contain_text("like=")
    page.get_by_label("Plain letters").check()
    expect_names(page, "^[A-Za-z -]+$")
    page.get_by_label("Easy to tell apart").check()
    expect_command(page, "ascii=true cast=true")
    page.get_by_label("Easy to tell apart").uncheck()
    page.get_by_label("Real names").uncheck()
    expect_command(page, "real=false")


@pytest.mark.parametrize(
    ("query", "key", "text"),
    [
        ("suffix=李", "suffix", '“Ends with”: "李" is not'),
        ("num=20000", "num", "“How many”: 20000 is over"),
        ("style=venue/tavern&prefix=zz", "prefix", "No name fits. Loosen “Starts with”"),
        ("min_length=9&max_length=3", "min_length", "“Fewest letters”: 9 is above the most, 3"),
        ("examples=赵钱", "examples", "script that namegen lacks."),
    ],
)
def test_a_message_has_the_pages_labels_and_stands_beside_its_control(page, query, key, text):
    visit(page, query)
    beside = page.locator(".pair, .field", has=page.locator(f"[data-key={key}]")).first
    expect(beside.get_by_role("alert")).to_contain_text(text)
    assert not re.search("[=`]", beside.get_by_role("alert").text_content())
    expect(page.locator("#copy")).to_be_disabled()


def test_a_favourite_is_never_lost_by_a_slip(page):
    first, second, third = names_on(page)[:3]
    for name in (first, second, third):
        press(page, f"Star {name}")
    stars, file = page.locator("#favourites .star"), Path("outputs/favourites.txt")
    expect(stars).to_have_count(3)
    expect(page.locator("#favourites-note")).to_contain_text(str(file.absolute()))
    stars.first.dblclick()
    expect(stars.first).to_have_attribute("aria-pressed", "false")
    assert file.read_text().split() == [second, third]
    page.keyboard.press("Enter")
    expect(stars.first).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#favourites .name")).to_have_text([first, second, third])

    page.locator("#candidate").press_sequentially("Ysmeri")
    for key in ("Tab", "Enter"):  # At once, before any verdict.
        page.keyboard.press(key)
    expect(page.locator("#verdict")).not_to_be_empty()
    page.locator("#candidate").fill("Zoe\u0308")
    assert page.locator("#verdict").text_content() == ""
    page.keyboard.press("Enter")
    expect(page.locator("#candidate-star .star")).to_have_attribute("aria-pressed", "true")
    assert file.read_text("utf-8").split() == [second, third, first, "Ysmeri", "Zoë"]


def test_names_stay_text_and_downloads_are_fresh(page):
    odd = ["=1+1", '<img src="x">', "علي"]
    Path("outputs").mkdir()
    write_list(Path("outputs/favourites.txt"), odd)  # As another tab would.
    press(page, "Download…")
    rows = list(csv.reader(downloaded(page, "my favourites", "CSV").splitlines()))
    assert rows == [["name"], ["'=1+1"], [odd[1]], [odd[2]]]
    assert set(json.loads(downloaded(page, "my favourites", "JSON by style"))["names"]) == set(odd)
    assert downloaded(page, "those shown", "text").splitlines() == names_on(page)
    assert f"| 1 | {names_on(page)[0]} |" in downloaded(page, "those shown", "dice table")
    assert len(set(json.loads(downloaded(page, "a pool of 100", "JSON")))) == 100
    assert "origin" in json.loads(downloaded(page, "a pool of 100", "Tracery grammar"))
    press(page, "Close")

    expect(page.locator("#favourites .name")).to_have_text(odd)
    expect(page.locator("#favourites .name").last).to_have_css("direction", "rtl")
    press(page, "Copy favourites")
    expect(page.locator("#copy-favourites")).to_have_class("done")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == odd
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    press(page, "Copy the command")
    assert "namegen sample" in page.evaluate("String(getSelection())")


def test_a_short_list_is_read_another_way_named_renamed_and_deleted(page):
    rows = [
        [elf, orc, "ab"[i % 2]]
        for i, (elf, orc) in enumerate(zip(made_up(12), made_up(12, 1), strict=True))
    ]
    book = workbook(Folk=[["Name", "Other", "Clan"], *rows], More=[["Grok"], ["Zug"]])
    press(page, "Your lists")
    pick(page, **{"a.txt": b"Ann\nBo", "b.txt": b"Cy"})
    expect(page.locator("#understood")).to_contain_text("a (2), b (1)")
    pick(page, **{"folk.xlsx": book})
    page.get_by_label("Sheet").select_option("More")
    expect(page.locator("#understood")).to_contain_text("Grok, Zug")
    pick(page, **{"folk.xlsx": book})
    page.locator("#columns [value=Other]").check()
    page.locator("#columns [value=Name]").uncheck()
    expect(page.locator("#understood")).to_contain_text("from Other")
    page.get_by_label("Categories are in").select_option("Clan")
    expect(page.locator("#understood")).to_contain_text("a (6), b (6)")
    expect(page.locator("#learn")).to_have_count(0)
    page.get_by_label("Call this list").fill("Hill folk")
    press(page, "Use these")
    expect_command(page, f"examples={rows[0][1]},")
    expect(page.locator("#source .chip")).to_have_text("Hill folk")
    page.get_by_label("Category").select_option("b")
    expect_command(page, f"examples={rows[1][1]},{rows[3][1]},")

    press(page, "Your lists")
    press(page, "Edit Hill folk")
    page.locator("#pasted").fill(page.locator("#pasted").input_value() + "Ysmeri")
    expect(page.locator("#understood")).to_contain_text("a (6), b (7)")
    press(page, "Save the changes")
    expect_command(page, "Ysmeri")
    press(page, "Your lists")
    expect(page.locator("#kept li")).to_have_text([re.compile("^Hill folk13 names")])
    page.once("dialog", lambda dialog: dialog.accept("Fen folk"))
    press(page, "Rename Hill folk")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete Fen folk")
    expect(page.locator("#kept li")).to_have_count(0)
    page.locator("#pasted").fill("<html><li>Ann</li><li>Bo</li>")
    press(page, "Pick the names out")
    expect(page.locator("#understood")).to_contain_text("Ann, Bo")
    expect(page.get_by_label("Call this list")).to_have_value("Ann and others")


@pytest.fixture
def go_on(trained, monkeypatch):
    """A training waits for this event."""
    go_on = threading.Event()

    def train(path, recipe, overrides, folder, cancel, **_):
        while not go_on.wait(0.05):
            if cancel.is_set():
                raise Cancelled("cancelled")
        shutil.copytree(trained, folder, dirs_exist_ok=True)

    monkeypatch.setattr("namegen.train", train)
    return go_on


def test_a_long_list_is_learned_in_sight_and_can_be_deleted(page, go_on):
    press(page, "Your lists")
    page.locator("#pasted").fill("\n".join(made_up(400)))
    page.get_by_label("Call this list").fill("Long one")
    page.locator("#learn").dblclick()
    expect(page.locator("#kept")).to_contain_text("Long oneBeing learned. 400 names: ")
    page.locator("#learn").click(force=True)
    expect(page.locator("#list-news")).to_contain_text("Another list is being learned")
    press(page, "Cancel")
    expect(page.locator("#list-news")).to_contain_text("Cancelled.")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete Long one")
    expect(page.locator("#kept li")).to_have_count(0)

    page.locator("#learn").click()
    press(page, "Close")
    expect(page.locator("#learning")).to_contain_text("Learning your list")
    page.route("**/api/training", lambda route: route.abort(), times=1)  # A connection is dropped.
    go_on.set()
    press(page, "Use it")
    expect(page.locator("#source .chip")).to_have_text("Long one")
    page.get_by_text("Inside the model").click()
    page.get_by_label("A name, or its first letters").fill("Bel")
    expect(page.locator("#attention tr")).to_have_count(5)
    expect(page.locator("#next-letters li")).to_have_count(8)
    assert page.locator("#loss .training").get_attribute("points").count(",") > 3
    press(page, "Your lists")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete Long one")
    expect(page.locator("#source .chip")).to_have_text("Elf women")
    assert not list(Path("outputs").rglob("*.*"))


def test_cancelling_a_restarted_training_keeps_its_list(page, go_on):
    page.request.post(
        f"{page.url.split('?')[0]}api/training?title=Cut", data="\n".join(made_up(400))
    )
    page.request.delete(f"{page.url.split('?')[0]}api/training")
    press(page, "Your lists")
    press(page, "Learn Cut")
    press(page, "Cancel")
    expect(page.locator("#list-news")).to_contain_text("Cancelled.")
    expect(page.locator("#kept li")).to_have_text([re.compile("^CutNot learned to the end. 400")])
    assert [file.read_text().split() for file in Path("outputs/lists").glob("*/*")] == [
        made_up(400)
    ]


def test_an_edit_outlasts_a_training_and_keeps_every_name_and_the_title(page, go_on):
    press(page, "Your lists")
    page.locator("#pasted").fill("Ann\nBo\nCy")
    press(page, "Use these")  # Under the title that the page suggests.
    expect(page.locator("#source .chip")).to_have_text("Ann and others")
    (file,) = Path("outputs/lists").glob("*.json")
    loose, categories = ["Name", "Smith, John"], {"Words": ["Table", "Chair", "Door"]}
    kept = {
        "title": "Ann and others",
        "names": loose + categories["Words"],
        "categories": categories,
    }
    file.write_text(json.dumps(kept))

    press(page, "Your lists")
    page.locator("#pasted").fill("\n".join(made_up(400)))
    page.locator("#learn").click()
    press(page, "Edit Ann and others")
    page.locator("#pasted").fill(page.locator("#pasted").input_value() + "Roof, Wall")
    go_on.set()
    expect(page.locator("#list-news")).to_contain_text("is learned")
    press(page, "Save the changes")
    expect(page.locator("#list")).to_be_hidden()
    kept["names"] += ["Roof", "Wall"]
    categories["Words"] += ["Roof", "Wall"]
    assert json.loads(file.read_text()) == kept


def test_the_box_shows_how_it_read_the_text_and_back_finds_each_search(page):
    box, hint = page.locator("#box"), page.locator("#hint")
    box.fill("ten odd Finnish and Japanese places starting with K")
    expect(page.locator("#names .name")).to_have_text([re.compile("^K")] * 10)
    expect(hint).to_contain_text("Towns of Finland + Towns of Japan; starts with K; 10 of them")
    expect(hint).to_contain_text("Not used: “odd”")
    expect(page.get_by_label("How many")).to_have_value("10")
    expect(page.get_by_label("About")).to_be_hidden()

    box.fill("Whalers Tavern Names")
    expect_names(page, "^The ")
    expect(page.get_by_label("About")).to_have_value("whalers")
    expect(page.get_by_label("How adventurous")).to_be_disabled()
    expect(page.get_by_label("Alliteration")).to_be_visible()
    press(page, "Use as names instead")
    expect_command(page, "examples=Whalers,Tavern,Names")
    with page.expect_download() as download:
        press(page, "Save as a style file")
    assert "Whalers" in Path(download.value.path()).read_text()

    box.fill("russian women born in 1955")
    expect(hint).to_contain_text("Not used: “1955”")
    expect(page.get_by_label("Born")).to_be_hidden()
    press(page, "In Latin letters")
    expect_names(page, "^[A-Za-z' -]+$")
    box.fill("american women born in 1955")
    expect(page.get_by_label("Born")).to_have_value("1955")
    press(page, "Copy link")
    expect(page.locator("#copy-link")).to_have_class("done")
    assert page.evaluate("navigator.clipboard.readText()") == page.url

    for text in ("russian women born in 1955",) * 2 + ("Whalers Tavern Names",) * 2:
        page.go_back()
        expect(box).to_have_value(text)
    expect(hint).to_contain_text("Read as a search: Taverns and inns; about whalers")


def test_settings_made_by_hand_outlast_edits_enter_and_suggestions(page):
    box, hint = page.locator("#box"), page.locator("#hint")
    box.fill("taverns and guilds")
    expect_command(page, "style=venue/tavern,group/guild")
    page.get_by_label("Weight of Taverns and inns").fill("5")
    page.get_by_label("About").fill("ice")
    page.get_by_label("Alliteration").check()
    box.press("Enter")
    box.fill("ten taverns and guilds")
    expect_command(page, "num=10")
    expect_command(page, "style=venue/tavern:5,group/guild:2")
    page.get_by_label("How many").fill("7")
    expect(hint).to_contain_text("7 of them")
    page.locator("#offers button").first.click()
    expect(hint).not_to_contain_text("+")
    expect_command(page, "about=ice")
    expect_command(page, "alliterate=true")

    box.fill("dwarves")
    expect(page.locator("#notices")).to_contain_text("“About” does not apply to these names")
    expect(page.get_by_label("About")).to_have_value("ice")
    assert len(names_on(page)) == 7


def test_real_names_stay_off_and_born_then_empties_nothing(page):
    page.locator("#box").fill("british boys")
    expect_command(page, "real=true")
    page.get_by_label("Born").fill("1950")
    page.get_by_label("Real names").uncheck()
    expect(page.locator("#notices")).to_contain_text("“Born” does not apply")
    assert len(names_on(page)) == 20
    page.locator("#box").fill("british girls")
    expect_command(page, "given/british-female")
    expect_command(page, "real=false")


def test_a_setting_alone_steers_the_present_style_however_slowly_it_is_typed(page):
    visit(page, "style=fantasy/dwarf")
    page.locator("#box").fill("sta")
    expect(page.locator("#command")).not_to_contain_text("fantasy/dwarf")
    page.locator("#box").fill("starting with K")
    expect_names(page, "^K")
    expect_command(page, "style=fantasy/dwarf")


def test_half_typed_text_does_not_undo_a_chosen_style(page):
    held = []
    page.route("**/api/understand", lambda route: held.append(route))
    with page.expect_request("**/api/understand"):
        page.locator("#box").fill("tav")
    with page.expect_event("requestfailed"):
        press(page, "Orcs")
    expect_command(page, "style=fantasy/orc")
    expect(page.locator("#box")).to_have_value("")


def test_examples_that_are_taken_for_real_names_have_a_switch(page):
    page.locator("#box").fill("Anna Kowalska, Piotr Nowak, Marek Zieliński")
    expect(page.locator("#form")).to_contain_text("a real Polish name")
    page.get_by_label("Real names").uncheck()
    expect(page.locator("#form")).to_contain_text("a given name, a surname")
    page.get_by_label("Real names").check()
    expect(page.locator("#form")).to_contain_text("a real Polish name")
    assert len(names_on(page)) == 20


def test_a_closing_and_is_read_in_a_pasted_list_too(page):
    press(page, "Your lists")
    page.locator("#pasted").fill("Ysmeri, Olvenna, Tessaly and Marenne")
    expect(page.locator("#understood")).to_contain_text("4 names")


@pytest.mark.parametrize("style", ["person/korean", "person/russian", "given/russian-male"])
def test_a_name_in_plain_letters_that_the_page_has_made_gets_its_score(page, style):
    page.locator("#candidate").fill(
        visit(page, f"style={style}&ascii=true&seed=1&sort=percentile")[0]
    )
    expect(page.locator("#verdict")).to_contain_text("fits")


def test_an_empty_pack_is_not_said_to_be_saved(page):
    press(page, "Download…")
    page.get_by_label("Which names").select_option(label="my favourites")
    page.get_by_label("Format").select_option(label="JSON by style")
    press(page, "Save the file")
    expect(page.locator("#fetching")).to_contain_text("There are no names")


@pytest.mark.parametrize("wish", ["taverns about ice", "americans born in 1955", ELVES])
def test_on_a_phone_five_names_are_in_sight_and_the_title_only_once(page, wish):
    page.set_viewport_size({"width": 375, "height": 667})
    page.locator("#box").fill(wish)
    expect(page.locator("#hint")).to_contain_text("Read as")
    expect(page.locator("#command")).not_to_contain_text("elf-female")
    names_on(page)
    assert page.evaluate("scrollY") == 0
    expect(page.locator("#names .name").nth(4)).to_be_in_viewport(ratio=1)
    title = page.locator("#source .chip").inner_text()
    assert (
        page.locator("header, #results")
        .evaluate_all("all => all.map((one) => one.innerText).join()")
        .count(title)
        == 1
    )


def test_favourites_and_packs_keep_their_styles_apart(page):
    shown = visit(page, "style=fantasy/dwarf,venue/tavern&seed=1")
    taverns = [name for name in shown if " " in name]
    dwarves = [name for name in shown if name not in taverns]
    press(page, "Download…")
    rules = json.loads(downloaded(page, "those shown", "Tracery grammar"))
    assert (rules["fantasy/dwarf"], rules["venue/tavern"]) == (dwarves, taverns)
    grammar = tracery.Grammar(json.loads(downloaded(page, "a pool of 100", "Tracery grammar")))
    assert grammar.flatten("#fantasy/dwarf#").isalpha()
    assert re.fullmatch("The [^#()]+", grammar.flatten("#venue/tavern#"))
    table = downloaded(page, "those shown", "CSV by style", "utf-8")
    assert table.startswith("\ufeffname,category") and f"{dwarves[0]},fantasy/dwarf" in table
    press(page, "Close")

    for name in [*dwarves[:3], taverns[0]]:
        press(page, f"Star {name}")
    press(page, "More like my favourites")
    expect(page.locator("#source")).to_have_text("Like your favourites")
    first = names_on(page)
    assert sum(name.startswith("The ") for name in first) == 5
    assert sum(map(str.isalpha, first)) == 15
    press(page, "More like my favourites")
    expect(page.locator("#names .name")).not_to_have_text(first)
    press(page, "Download…")
    kept = json.loads(downloaded(page, "my favourites", "JSON by style"))
    assert kept == {"fantasy/dwarf": dwarves[:3], "venue/tavern": taverns[:1]}


def test_a_world_has_tabs_and_meanings_and_is_kept(page):
    visit(page, "examples=Hrolf%0ASigrun%0AKetil%0ABjarni")
    press(page, "Make a world")
    press(page, "Rivers")
    expect(page.locator("#names")).to_contain_text(re.compile(" (river|stream)"))
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    with page.expect_download() as download:
        press(page, "Save the world’s file")
    assert "roots:" in Path(download.value.path()).read_text("utf-8")
    press(page, "Download…")
    assert "| Meaning |" in downloaded(page, "those shown", "dice table")
    press(page, "Close")
    press(page, "Your lists")
    page.once("dialog", lambda dialog: dialog.accept("North: 1"))
    page.get_by_role("button", name="Rename The world of").click()
    expect(page.locator("#source .chip")).to_have_text("North: 1")


DROP_A_FOLDER = """() => {
    const entry = (name, text) => ({isFile: true, name, file: (f) => f(new File([text], name))});
    const folderOf = (name, ...entries) => {
        const batches = [entries];
        const reader = {readEntries: (f) => f(batches.pop() ?? [])};
        return {isDirectory: true, name, createReader: () => reader};
    };
    const inner = folderOf("old", entry("orcs.txt", "Di"), entry("README.md", "Read me"));
    const lists = [entry("elves.txt", "Al\\nBo"), entry(".x", "x"), entry("orcs.txt", "Cy")];
    const folder = folderOf("folk", ...lists, inner);
    const item = {kind: "file", webkitGetAsEntry: () => folder, getAsFile: () => null};
    document.ondrop({preventDefault() {}, dataTransfer: {files: [null], items: [item]}});
}"""


def test_odd_files_and_any_columns_together(page):
    Path("outputs/lists").mkdir(parents=True)
    Path("outputs/lists/a.json").write_text('{"title": "Half", "names": ["An')
    page.evaluate(DROP_A_FOLDER)
    understood = page.locator("#understood")
    expect(understood).to_contain_text("elves (2), old-orcs (1), orcs (1)")
    expect(page.locator("#kept")).to_contain_text("A damaged list")
    pick(page, **{"empty.txt": b""})
    expect(understood).to_contain_text("is empty")
    pick(page, **{"cat.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))})
    expect(understood).to_contain_text("is a picture")

    columns = made_up(60), made_up(12, 1) + [""] * 48, made_up(60, 2)
    rows = map(",".join, [("Girls", "Boys", "Surnames"), *zip(*columns, strict=True)])
    pick(page, **{"folk.csv": "\n".join(rows).encode()})
    for label in ("Girls", "Boys"):
        page.locator(f"#columns [value={label}]").check()
    page.locator("#columns [value=Surnames]").uncheck()
    expect(understood).to_contain_text(re.compile(r"Girls \(60\), Boys \(12\)(?!,)"))


def test_a_slow_answer_never_overwrites_a_newer_one(page):
    held = []
    page.route("**/api/sample", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/sample"):
        page.get_by_label("Starts with").fill("A")
    with page.expect_event("requestfailed"):  # It is dropped, so that the server can stop.
        page.get_by_label("Starts with").fill("El")
    expect_names(page, "^El")


SMALL_TARGETS = """[...document.querySelectorAll("button, select, summary, input")]
    .map((one) => (one.type === "checkbox" ? one.labels[0] : one))
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML)"""
BROKEN_WORDS = """[...document.querySelectorAll("#names .name")]
    .filter((one) => one.scrollWidth > one.clientWidth || one.offsetHeight > 30).length"""


def test_on_a_phone(page):
    page.set_viewport_size(PHONE)
    visit(page, "style=surname/lithuanian-female&real=true&min_length=12&seed=1")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert (page.evaluate(SMALL_TARGETS), page.evaluate(BROKEN_WORDS)) == ([], 0)

    Path("outputs").touch()  # So no star can be kept.
    page.locator("#names .star").first.click()
    expect(page.locator("#toast")).to_contain_text("was not changed")
    expect(page.locator("#toast")).to_be_in_viewport()
    press(page, "Dismiss")

    ends, other = page.get_by_label("Ends with"), page.get_by_label("Contains")
    other.scroll_into_view_if_needed()
    ends.focus()
    before = [field.bounding_box()["y"] for field in (ends, other)]
    page.keyboard.type("q")
    expect(page.locator("#problem")).to_be_in_viewport()
    assert [field.bounding_box()["y"] for field in (ends, other)] == pytest.approx(before, abs=1)

    ends.fill("aitė")
    expect(page.locator("#peek")).to_contain_text("aitė, ")
    expect(page.locator("#peek")).to_be_in_viewport()
    page.get_by_label("Easy to tell apart").check()
    expect(page.locator("#names .name").first).to_be_in_viewport()

    press(page, "All styles")
    page.get_by_label("Search the styles").fill("ancient egyptian women")
    title = page.locator("#found .choice span").first
    expect(title).to_contain_text("women")
    assert title.evaluate("one => one.scrollWidth <= one.clientWidth")


def test_by_keyboard_more_names_is_the_second_stop(page):
    before = names_on(page)
    for key in ["Tab", "Enter", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#names .name").first).not_to_have_text(before[0])
    expect(page.locator("#again")).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_accessibility_checker_finds_nothing(page, scheme):
    page.emulate_media(color_scheme=scheme)
    press(page, f"Star {visit(page, 'template={fantasy/orc} of {place/wales}')[0]}")
    page.locator("#candidate").fill("Kxq")
    expect(page.locator("#letters span")).to_have_count(4)
    for opener in (None, "All styles", "Your lists", "Download…"):
        if opener:
            press(page, opener)
        found = Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
        page.keyboard.press("Escape")
