"""The main journeys, in a real browser."""

import csv
import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from support import made_up, write_list


def names_on(page):
    expect(page.locator("#names")).to_have_attribute("aria-busy", "false")
    return page.locator("#names .name").all_text_contents()


def expect_names(page, pattern):
    expect(page.locator("#names .name")).to_have_text([re.compile(pattern)] * 20)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, which, kind):
    page.get_by_label("Which names").select_option(label=which)
    page.get_by_label("Format").select_option(label=kind)
    with page.expect_download() as download:
        press(page, "Save the file")
    return Path(download.value.path()).read_text("utf-8-sig")


def test_styles_are_searched_blended_and_steered(page):
    press(page, "Styles")
    page.get_by_label("Search the styles").fill("finnish town")
    page.locator("#found .choice", has_text="place · finland").click()
    press(page, "Styles")
    page.get_by_label("Search the styles").fill("place/japan")
    expect(page.locator("#found .choice").first).to_contain_text("japan")
    press(page, "Blend in place/japan")
    page.get_by_label("Weight of place/japan").fill("5")
    page.get_by_label("Starts with").fill("Ka")
    expect_names(page, "^Ka")
    expect(page.locator("#command")).to_contain_text("style=place/finland:2,place/japan:5")

    page.get_by_label("Ends with").fill("李")
    beside = page.locator(".pair", has=page.get_by_label("Ends with")).get_by_role("alert")
    expect(beside).to_contain_text("not a character that the model knows")
    press(page, "Clear the settings")
    press(page, "Add a part")
    page.get_by_label("Search the styles").fill("welsh")
    expect(page.locator("#found .choice")).to_have_count(1)
    page.locator("#found .choice").click()
    expect_names(page, " of ")
    expect(beside).to_have_count(0)

    page.locator("#candidate").fill("Kxq")
    expect(page.locator("#letters span")).to_have_text(["k", "x", "q", "·"])
    expect(page.locator("#verdict")).to_contain_text("It stands out")


def test_a_dropped_table_is_settled_learned_and_still_there_after_a_restart(page, serving):
    pairs = zip(made_up(12, 0, "lmn", ["el"]), made_up(12, 0, "gkz", ["uk"]), strict=True)
    table = "Elf Name,Orc Name\n" + "".join(f"{elf},{orc}\n" for elf, orc in pairs)
    page.evaluate(
        """text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "folk.csv"));
            document.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
        }""",
        table,
    )
    page.get_by_role("button", name="all of these").click()
    expect(page.locator("#understood")).to_contain_text("Elf Name (12), Orc Name (12)")
    press(page, "Learn from these")
    expect(page.locator("#source")).to_have_text("folk")
    page.get_by_label("Category").select_option("Orc Name")
    expect(page.locator("#command")).to_contain_text("category=Orc Name")
    starred = names_on(page)[0]
    press(page, f"Star {starred}")
    expect(page.locator("#favourites .name")).to_have_text([starred])

    with serving() as address:
        page.goto(address)
        expect(page.locator("#favourites .name")).to_have_text([starred])
        press(page, "Your own list")
        page.locator("#runs .choice", has_text="folk").click()
        expect_names(page, "^.[aeioulmngkz]+$")


def test_a_pasted_list_can_be_cancelled_and_a_command_line_run_is_offered(page, trained):
    shutil.copytree(trained, "outputs/mine")
    press(page, "Your own list")
    page.locator("#pasted").fill("\n".join(made_up(400)))
    expect(page.locator("#understood")).to_contain_text("400 names")
    press(page, "Learn from these")
    press(page, "Cancel")
    expect(page.locator("#stage")).to_have_text("Cancelled.")
    page.locator("#runs .choice", has_text="mine").click()
    expect(page.locator("#command")).to_contain_text("mine")


def test_names_stay_text_on_the_page_and_in_files(page):
    odd = ["=1+1", '<img src="x">', "علي"]
    Path("outputs").mkdir()
    write_list(Path("outputs/favourites.txt"), odd)
    page.reload()
    expect(page.locator("#favourites .name")).to_have_text(odd)
    expect(page.locator("#favourites .name").last).to_have_css("direction", "rtl")
    press(page, "Copy favourites")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == odd

    press(page, "Download favourites…")
    rows = list(csv.reader(downloaded(page, "my favourites", "CSV").splitlines()))
    assert rows == [["name"], ["'=1+1"], [odd[1]], [odd[2]]]
    assert downloaded(page, "those shown", "text").splitlines() == names_on(page)
    assert len(set(json.loads(downloaded(page, "a pool of 1,000", "JSON")))) == 1000


def test_a_slow_answer_never_overwrites_a_newer_one(page):
    held = []
    page.route("**/api/sample", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/sample"):
        page.get_by_label("Starts with").fill("A")
    page.get_by_label("Starts with").fill("El")
    expect_names(page, "^El")
    with page.expect_event("requestfinished"):
        held[0].fulfill(json={"names": [{"name": "Stale"}]})
    page.wait_for_timeout(200)
    assert all(name.startswith("El") for name in names_on(page))


def test_it_works_by_keyboard_alone_at_phone_width(page):
    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    for key in ["Tab", "Enter", *"dwarves"]:
        page.keyboard.press(key)
    expect(page.locator("#found .choice")).to_have_count(1)
    while "choice" not in page.evaluate("document.activeElement.className"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#command")).to_contain_text("fantasy/dwarf")
    first = names_on(page)[0]
    for key in ["Tab", "Tab", "Tab", "Enter", "Shift+Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#favourites .name")).to_have_text([first])
    expect(page.locator("#command")).to_contain_text(f"like={first}")
