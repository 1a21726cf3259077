"""Nothing that a user has saved on the page is lost."""

import errno
import json
import re
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from namegen import Cancelled
from namegen.files import atomic_write
from namegen.runs.lock import locked
from namegen.web.app import create_app

from support import made_up

LONG = "\n".join(made_up(400))
FAVOURITES = Path("outputs/favourites.txt")


@pytest.fixture
def client():
    with TestClient(create_app(), base_url="http://localhost") as client:
        yield client


@pytest.fixture
def waiting(monkeypatch):
    """A training that goes on until it is cancelled, and has written nothing by then."""

    def train(path, recipe, overrides, folder, cancel, **_):
        cancel.wait(30)
        raise Cancelled("cancelled")

    monkeypatch.setattr("namegen.train", train)


def star(client, name, **more):
    return client.post("/api/favourites", json={"name": name, "starred": True, **more})


def test_threads_that_write_one_file_do_not_share_a_temporary_one(monkeypatch):
    both_have_written = threading.Barrier(2)
    monkeypatch.setattr("os.fsync", lambda _: both_have_written.wait(10))
    contents = b"a" * 100, b"b"
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda content: atomic_write(Path("file"), content), contents))
    assert Path("file").read_bytes() in contents


def test_one_line_in_latin_1_leaves_the_others_alone(client):
    FAVOURITES.parent.mkdir()
    FAVOURITES.write_text("Zoë\nАда\n", encoding="utf-8")
    for name in ("François Lefèvre", "Jürgen Müller"):
        FAVOURITES.write_bytes(FAVOURITES.read_bytes() + name.encode("latin-1") + b"\r\n")
        star(client, "Bo")
    lines = FAVOURITES.read_text("utf-8").splitlines()
    assert lines == ["Zoë", "Ада", "François Lefèvre", "Jürgen Müller", "Bo"]


def test_favourites_in_utf_16_are_read(client):
    FAVOURITES.parent.mkdir()
    FAVOURITES.write_text("Zoë\r\nАда\r\n", encoding="utf-16", newline="")
    assert star(client, "Bo").json()["favourites"] == ["Zoë", "Ада", "Bo"]


@pytest.mark.filterwarnings("ignore:flock not supported")
def test_stars_work_where_there_are_no_locks(client, monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOSYS, "no locks")

    monkeypatch.setattr("fcntl.flock", flock)
    assert star(client, "Bo").json()["favourites"] == ["Bo"]


@pytest.mark.parametrize("sources", ['{"Grok": {"style": "../x.yaml"}}', '{"Grok": 1', "[1]"])
def test_favourites_whose_source_is_damaged_or_gone_serve_as_examples(client, sources):
    star(client, "Grok", source={"style": "fantasy/orc"})
    assert FAVOURITES.read_text() == "Grok\n"
    Path("outputs/favourites.sources.json").write_text(sources)
    star(client, "Morzug", source={"run": "gone"})
    assert len(client.post("/api/sample", json={"favourites": True, "num": 2}).json()["names"]) == 2


@pytest.mark.parametrize(
    "content",
    ["{", "[]", '{"title": "A", "names": 1}', '{"title": {}, "names": []}', "[" * 10**5],
    ids=lambda text: text[:12],
)
def test_a_damaged_list_is_told_of_and_harms_no_other(client, content):
    client.post("/api/lists", json={"title": "Mine", "names": ["Bo"]})
    Path("outputs/lists/bad.json").write_text(content)
    answer = client.get("/api/lists").json()
    assert [kept["title"] for kept in answer["lists"]] == ["Mine"]
    assert [kept["id"] for kept in answer["damaged"]] == ["bad"]
    assert client.patch("/api/lists/bad", json={"title": "B"}).status_code == 400
    assert Path("outputs/lists/bad.json").read_text() == content
    assert client.delete("/api/lists/bad").json()["damaged"] == []


def test_a_kept_list_with_categories_serves_as_examples(client, namegen):
    groups = {"a": made_up(6), "b": made_up(6, 1)}
    asked = {"title": "Mine", "names": groups["a"] + groups["b"], "categories": groups}
    kept = client.post("/api/lists", json=asked).json()["id"]
    assert client.post("/api/lists", json=asked).json()["id"] == kept
    done = namegen("inspect", f"examples=outputs/lists/{kept}.json", "names=true")
    assert done.lines == asked["names"]


def test_a_run_has_its_title_from_the_start_and_can_be_learned_again(client, waiting):
    run = client.post("/api/training?title=Elves&delimiter=none", content=LONG).json()["run"]
    assert client.delete(f"/api/lists/{run}").status_code == 409
    with TestClient(create_app(), base_url="http://localhost") as after_a_kill:
        (found,) = after_a_kill.get("/api/runs").json()["unfinished"]
    assert (found["title"], found["count"], found["examples"][0]) == ("Elves", 400, made_up(1)[0])
    client.delete("/api/training")
    assert client.post(f"/api/training/{run}").json()["state"] == "running"
    (again,) = client.get("/api/runs").json()["unfinished"]
    assert again["title"] == "Elves" and again["id"] != run
    known = json.loads(Path(again["folder"], "list.json").read_text())
    assert known["settings"]["delimiter"] == "none" and Path(known["upload"]).read_text() == LONG


def test_deleting_spares_a_run_in_use_and_an_upload_that_another_shares(client, waiting, trained):
    for _ in range(2):
        client.post("/api/training?name=best.pt", content=LONG)
        client.delete("/api/training")
    (upload,) = Path("outputs/lists").glob("*/*")
    assert upload.name == "best.txt"
    one, other = client.get("/api/runs").json()["unfinished"]
    shutil.copytree(trained, one["folder"], dirs_exist_ok=True)
    with locked(Path(one["folder"])):  # As another process would.
        assert client.delete(f"/api/lists/{one['id']}").status_code == 409
    assert client.delete(f"/api/lists/{one['id']}").status_code == 200 and upload.exists()
    assert client.delete(f"/api/lists/{other['id']}").status_code == 200 and not upload.exists()


def test_a_finished_run_is_not_replaced(client, waiting, trained):
    run = client.post("/api/training", content=LONG).json()["run"]
    assert client.post(f"/api/training/{run}").status_code == 409  # It is still being learned.
    client.delete("/api/training")
    (found,) = client.get("/api/runs").json()["unfinished"]
    shutil.copytree(trained, found["folder"], dirs_exist_ok=True)
    assert client.post(f"/api/training/{run}").status_code == 409
    assert [one["id"] for one in client.get("/api/runs").json()["runs"]] == [run]


def pack(client, **keys):
    return client.post("/api/export", json=keys)


def test_a_name_says_which_style_of_a_blend_made_it(client):
    asked = {"style": "fantasy/dwarf,fantasy/orc,venue/tavern,person/irish", "seed": 0}
    names = client.post("/api/sample", json=asked).json()["names"]
    forms = {
        (entry["name"].startswith("The "), " " in entry["name"], entry["style"]) for entry in names
    }
    assert forms == {
        (False, False, "fantasy/dwarf,fantasy/orc"),  # These are mixed letter by letter.
        (True, True, "venue/tavern"),
        (False, True, "person/irish"),
    }


def test_a_pack_of_favourites_keeps_every_kind_of_source_apart(client):
    sources = [
        {"examples": ["Ann", "Bo"]},
        {"examples": ["Grok"]},
        {"template": "Old {fantasy/orc}"},
    ]
    for name, source in zip("ABCD", [*sources, None], strict=True):
        star(client, name, source=source)
    pools = json.loads(pack(client, names="favourites").json()["text"])
    assert pools == {
        "like Ann, Bo": ["A"],
        "like Grok": ["B"],
        "Old fantasy/orc": ["C"],
        "names": ["D"],
    }


def test_a_deleted_list_does_not_block_a_pack_and_an_empty_pack_is_refused(client):
    assert pack(client, names="favourites").status_code == pack(client, names=[]).status_code == 400
    star(client, "Grok", source={"style": "fantasy/orc"})
    star(client, "Morzug", source={"run": "gone"})
    pools = json.loads(pack(client, favourites=True, num=3).json()["text"])
    assert [len(names) for names in pools.values()] == [3, 3]


def test_all_the_names_that_can_be_shown_can_be_downloaded(client):
    names = [f"Екатерина Александровна Иванова {number}" for number in range(5000)]
    assert json.loads(pack(client, names=names).json()["text"]) == {"names": names}


def test_more_like_the_favourites_heeds_plain_letters_and_the_order_and_tells_its_errors(client):
    star(client, "Анна Иванова", source={"style": "person/russian"})
    asked = {"favourites": True, "ascii": True, "sort": "alphabetical"}
    names = [entry["name"] for entry in client.post("/api/sample", json=asked).json()["names"]]
    assert len(names) == 20 and names == sorted(names) and "".join(names).isascii()
    refused = client.post("/api/sample", json={"favourites": True, "regex": "("})
    assert (refused.status_code, refused.json()["key"]) == (400, "regex")


@pytest.mark.parametrize(
    "keys",
    [
        {"style": "fantasy/orc", "min_length": 9, "prefix": "abcdefgh", "max_length": 4},
        {"style": "fantasy/orc", "alliterate": True},
        {"style": "fantasy/orc", "about": "ice"},
        {"style": "fantasy/orc", "max_length": 90},
        {"style": "venue/tavern", "about": "childcare"},
        {"style": "given/arabic-male", "ascii": True},
        {"style": "given/arabic-male", "syllables": "2"},
        {"style": "person/british,fantasy/orc", "born": "1700"},
        {"style": "fantasy/orc", "regex": "a(?=b)"},
        {"examples": ["Anna Kowalska", "Piotr Nowak"], "suffix": "李"},
    ],
    ids=str,
)
def test_no_message_for_the_page_has_a_key_or_a_command_in_it(client, keys):
    answer = client.post("/api/sample", json=keys).json()
    texts = [detail["plain"] for detail in answer.get("details", [answer])]
    assert not re.search(r"\w=\w|`|\w_\w|\b(prefix|suffix|regex|ascii)\b", " ".join(texts))
