import functools
import gc
import json
import math
import mimetypes
import os
import queue
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from fastapi.testclient import TestClient

from namegen import Cancelled, NameGenerator, SampleOptions
from namegen.web import drawing, models
from namegen.web.app import create_app

from support import made_up

DWARF = {"style": "fantasy/dwarf"}


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(), base_url="http://localhost:8765") as client:
        yield client


def names_of(response):
    assert response.status_code == 200, response.text
    return [entry["name"] for entry in response.json()["names"]]


def test_the_page_and_the_styles_are_served(client):
    page = client.get("/")
    assert "<title>namegen</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    style = client.get("/api/styles?search=dwarves").json()["styles"][0]
    assert (style["id"], len(style["examples"])) == ("fantasy/dwarf", 5)


@pytest.mark.parametrize(
    "asked",
    [
        {"style": "place/finland:2,place/japan:1", "prefix": "k", "num": 5, "temperature": 0.8},
        {"template": "{fantasy/orc} of {place/wales}", "num": 3, "capitalize": False},
        {"regex": "(ka|b).*", "num": 4, "exclude": "'x'", "syllables": 2},
    ],
)
def test_the_command_that_is_shown_gives_the_same_names(client, namegen, trained, asked):
    shutil.copytree(trained, "outputs/my run")
    response = client.post("/api/sample", json=asked)
    assert namegen(*shlex.split(response.json()["command"])[1:]).lines == names_of(response)


def test_too_few_names_come_with_the_reason_and_its_key(client):
    answer = client.post("/api/sample", json=DWARF | {"regex": "zz[ab]", "blocklist": ["b"]}).json()
    assert [entry["name"] for entry in answer["names"]] == ["Zza"]
    assert (answer["problem"]["key"], "found 1 of 20" in answer["problem"]["message"]) == (
        "regex",
        True,
    )


@pytest.mark.parametrize(
    ("asked", "status", "message", "key"),
    [
        (DWARF | {"prefix": "李"}, 400, "not a character", "prefix"),
        (DWARF | {"num": 10_001}, 400, "over the limit of 10,000", "num"),
        (DWARF | {"num": "many"}, 400, "give a whole number", "num"),
        (DWARF | {"temperature": 10**400}, 400, "temperature", "temperature"),
        (DWARF | {"like": "a" * 999}, 400, "longer than 200", "like"),
        (DWARF | {"blocklist": "words.txt"}, 400, "cannot name a file", "blocklist"),
        ({"device": "cuda"}, 400, 'unknown key "device"', None),
        ({"checkpoint": "model.pt"}, 400, "cannot name a file", None),
        ({"run": "../model.pt"}, 404, "no such run", None),
        ({"style": "dwarf"}, 400, "did you mean fantasy/dwarf", "style"),
        (DWARF | {"prefix": "thorg", "max_length": 3}, 400, "is longer than", "prefix"),
        ({}, 400, "there is no run", None),
        ([1], 400, "not a JSON object", None),
        (DWARF | {"prefix": "\ud800"}, 400, "not a JSON object", None),
        (DWARF | {"regex": "a" * 200_000}, 413, "the limit here is 0.1 MB", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_a_4xx_and_a_message(client, asked, status, message, key):
    response = client.post("/api/sample", content=json.dumps(asked))
    assert (response.status_code, message in response.json()["message"]) == (status, True)
    assert response.json()["key"] == key


@pytest.mark.parametrize(
    ("route", "asked", "message"),
    [
        ("export", DWARF | {"format": "pdf"}, "format is not known; choose from json"),
        ("score", DWARF, "name is missing"),
        ("score", DWARF | {"name": "Bo", "num": 1}, 'unknown key "num"'),
        ("lists", {"names": ["Bo"]}, "a list needs a title"),
        ("lists", {"title": "x", "names": [1]}, "names: 1 is not text"),
        ("favourites", {"name": " ", "starred": True}, "give a name and whether"),
        ("favourites", {"name": "Bo", "starred": 1}, "give a name and whether"),
    ],
)
def test_every_route_checks_its_body(client, route, asked, message):
    response = client.post(f"/api/{route}", json=asked)
    assert (response.status_code, message in response.json()["message"]) == (400, True)


def test_errors_and_notices_have_fields_so_that_no_one_need_parse_them(client):
    refusal = client.post("/api/sample", json=DWARF | {"prefix": "李"}).json()
    assert refusal["message"] == f"prefix=李: {refusal['plain']}"
    answer = client.post("/api/sample", json={"examples": ["The Red Fox", "The Old Owl"]}).json()
    (detail,) = answer["details"]
    assert detail["kind"] == "words" and "=" not in detail["plain"]
    wordy = client.post("/api/inspect", content=" ".join(made_up(60))).json()
    assert wordy["remedies"]["delimiter"] == "space" and "data." not in wordy["plain"]


def test_a_request_that_takes_too_long_is_refused(client, monkeypatch):
    monkeypatch.setattr(drawing, "MAX_SECONDS", 0)
    response = client.post("/api/sample", json=DWARF)
    assert (response.status_code, "takes over 0 seconds" in response.text) == (422, True)


@pytest.mark.parametrize(
    ("listening_on", "headers", "status"),
    [
        ("127.0.0.1", {"host": "[::1]:8765", "origin": "http://[::1]:8765"}, 200),
        ("127.0.0.1", {"host": "other.example:8765"}, 403),
        ("127.0.0.1", {"host": "192.0.2.7:8765"}, 403),
        ("127.0.0.1", {"host": "["}, 403),
        ("127.0.0.1", {"origin": "http://other.example"}, 403),
        ("127.0.0.1", {"origin": "http://localhost:9999"}, 403),
        ("127.0.0.1", {"origin": "null"}, 403),
        ("0.0.0.0", {"host": "192.0.2.7:8765"}, 200),
        ("0.0.0.0", {"host": "other.example:8765"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(listening_on, headers, status):
    client = TestClient(create_app(listening_on), base_url="http://localhost:8765")
    assert client.get("/api/favourites", headers=headers).status_code == status


def test_a_candidate_is_scored_letter_by_letter(client):
    answer = client.post("/api/score", json=DWARF | {"name": "Thorgrum"}).json()
    assert [entry["letter"] for entry in answer["letters"]] == [*"thorgrum", ""]
    product = math.prod(entry["probability"] for entry in answer["letters"])
    assert math.log(product) == pytest.approx(answer["logprob"])


def test_an_upload_is_explained_and_leaves_no_files(client, monkeypatch):
    table = "Town,County\n" + "".join(
        f"{a},{b}\n" for a, b in zip(made_up(20), made_up(20, 1), strict=True)
    )
    refusal = client.post("/api/inspect?name=../t.csv", content=table).json()
    assert list(refusal["columns"]) == ["Town", "County", "Town,County"]
    assert refusal["message"].startswith("_t.csv: more than one column")
    answer = client.post("/api/inspect?column=County", content=table).json()
    assert (answer["count"], answer["examples"]) == (20, made_up(12, 1))
    assert client.post("/api/inspect?val_path=x", content=table).status_code == 400
    assert "at least 10" in client.post("/api/training", content="Ann").text
    monkeypatch.setattr("namegen.web.guards.MAX_UPLOAD", 99)
    assert client.post("/api/inspect", content=table).status_code == 413
    assert not list(Path().iterdir())


def test_a_cancelled_training_is_an_ordinary_run_that_resumes(client, namegen):
    names = "\n".join(made_up(400))
    assert client.post("/api/training?name=elves.txt", content=names).json()["state"] == "running"
    assert client.post("/api/training", content=names).status_code == 409
    assert len(names_of(client.post("/api/sample", json=DWARF))) == 20
    assert client.delete("/api/training").json()["state"] == "interrupted"
    (run,) = client.get("/api/runs").json()["runs"]
    assert (run["title"], run["state"]) == ("elves", "interrupted")
    steps = NameGenerator.load(Path(run["folder"], "last.pt")).steps + 1
    assert namegen("train", f"resume={run['folder']}", f"train.steps={steps}").status == 0


def test_only_a_few_runs_stay_loaded_and_one_that_has_changed_is_loaded_again(trained):
    loaded, folders = models.Models(), [Path(shutil.copytree(trained, str(i))) for i in range(5)]
    first = loaded.of_run(folders[0])
    assert loaded.of_run(folders[0]) is first
    os.utime(folders[0] / "best.pt", (0, time.time() + 9))
    again = weakref.ref(loaded.of_run(folders[0]))
    assert again() not in (first, None)
    for folder in folders[1:]:
        loaded.of_run(folder)
    gc.collect()
    assert again() is None


def test_eight_clients_at_once_get_what_each_would_alone(serving):
    base = NameGenerator.load("base")
    asked = [{"style": style, "seed": 1} for style in base.categories[::40][:8]]
    with serving() as address, ThreadPoolExecutor(8) as pool:
        post = functools.partial(httpx.post, f"{address}/api/sample", timeout=60, trust_env=False)
        answers = list(pool.map(lambda keys: names_of(post(json=keys)), asked))
    assert answers == [base.sample(**keys) for keys in asked]


def test_a_busy_port_gets_a_message(namegen):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = namegen("serve", f"port={taken.getsockname()[1]}")
    assert (outcome.status, "is in use" in outcome.err) == (2, True)


@pytest.mark.parametrize("loopback", [True, False])
def test_serve_prints_its_address_opens_it_and_warns_if_others_can(namegen, monkeypatch, loopback):
    opened = queue.Queue()
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("namegen.cli.serve.is_loopback", lambda _: loopback)
    outcome = namegen("serve", "port=0")
    assert outcome.lines == [opened.get(timeout=10)]
    assert outcome.out.startswith("http://127.0.0.1:")
    assert ("warning" in outcome.err) != loopback


@pytest.mark.parametrize("pause", [0.002, 0.15])
def test_a_second_ctrl_c_prints_no_traceback(pause):
    command = [sys.executable, "-m", "namegen", "serve", "port=0", "open=false"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        address = urlsplit(server.stdout.readline().strip())
        httpx.get(address.geturl(), trust_env=False, timeout=60).raise_for_status()
        with socket.create_connection((address.hostname, address.port)) as unfinished:
            unfinished.sendall(
                b"POST /api/sample HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
            )
            time.sleep(0.2)
            while server.poll() is None:
                server.send_signal(signal.SIGINT)
                time.sleep(pause)
        assert (server.returncode, "Traceback" in server.stderr.read()) == (130, False)


def test_only_style_files_in_the_styles_folder_can_be_named(client):
    Path("styles").mkdir()
    for file in ("styles/own.yaml", "other.yaml"):
        Path(file).write_text("templates: [One]")
    answer = client.post("/api/sample", json={"style": "styles/own.yaml", "num": 1}).json()
    assert answer["names"][0]["name"] == "One" and os.getcwd() in answer["command"]
    for asked in (
        {"style": "other.yaml"},
        {"style": "fantasy/orc,styles/../other.yaml:2"},
        {"category": "other.yaml"},
        {"template": "{ other.YAML }"},
    ):
        assert "only the style files in styles/" in client.post("/api/sample", json=asked).text
    assert client.post("/api/sample", json=DWARF | {"avoid": "other.yaml"}).status_code == 400


def test_the_command_gives_the_same_names_from_any_folder(client, namegen, trained, monkeypatch):
    shutil.copytree(trained, "outputs/mine")
    (run,) = client.get("/api/runs").json()["runs"]
    answer = client.post("/api/sample", json={"run": run["id"], "avoid": ["Ann"], "cast": True})
    monkeypatch.chdir("outputs")
    program, *argv = shlex.split(answer.json()["command"])
    assert namegen(*argv).lines == names_of(answer) and shutil.which(program)


def test_the_pages_scripts_are_served_as_such_whatever_the_system_calls_them():
    mimetypes.add_type("text/plain", ".js")
    client = TestClient(create_app(), base_url="http://127.0.0.1")
    assert client.get("/page/main.js").headers["content-type"].startswith("text/javascript")


def test_a_search_whose_request_was_dropped_stops(serving, monkeypatch):
    started, outcome = threading.Event(), queue.Queue()

    def endless(ways, request):
        started.set()
        outcome.put(request.cancel.wait(30))
        request.stop_if_due()
        outcome.put("went on")

    monkeypatch.setattr("namegen.naming.generator.fill", endless)
    body = json.dumps(DWARF).encode()
    with serving() as address:
        with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as client:
            head = f"POST /api/sample HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
            client.sendall(head.encode() + b"\r\n\r\n" + body)
            assert started.wait(30)
        assert outcome.get(timeout=40) is True
    assert outcome.empty()


@pytest.mark.parametrize("style", ["fantasy/dwarf", "venue/tavern"])
def test_sampling_heeds_a_cancel(base, style):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        list(base.stream(SampleOptions(style=style), cancel=cancel))


def test_a_disconnect_in_mid_upload_logs_no_error(serving, caplog):
    with serving() as address:
        with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as client:
            client.sendall(
                b"POST /api/inspect HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nAnn"
            )
            httpx.get(f"{address}/api/training", trust_env=False)
        httpx.get(f"{address}/api/training", trust_env=False)
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_two_servers_in_one_folder_keep_every_star():
    script = "import sys; from namegen.web.favourites import star; input()\n"
    script += "for i in range(100): star(f'{sys.argv[1]}{i}', True)"
    pipe = {"stdin": subprocess.PIPE, "text": True}
    servers = [subprocess.Popen([sys.executable, "-c", script, name], **pipe) for name in "ab"]
    time.sleep(1)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda server: server.communicate("\n"), servers))
    assert len(Path("outputs/favourites.txt").read_text().split()) == 200


def test_favourites_in_latin_1_stay_whole_and_what_a_killed_write_left_goes(client):
    names = ["Zoë", "Renée", "François", "Jürgen"]
    Path("outputs").mkdir()
    Path("outputs/favourites.txt").write_bytes("\r\n".join(names).encode("latin-1"))
    Path("outputs/.favourites.txt.123.partial").write_text("half")
    client.post("/api/favourites", json={"name": "Ада", "starred": True})
    assert Path("outputs/favourites.txt").read_text("utf-8").split() == [*names, "Ада"]
    assert not list(Path("outputs").glob("*.partial"))


def test_a_run_from_the_command_line_can_be_renamed_but_not_deleted(client, trained):
    shutil.copytree(trained, "outputs/mine")
    (run,) = client.get("/api/runs").json()["runs"]
    assert client.patch(f"/api/lists/{run['id']}", json={"title": " "}).status_code == 400
    client.patch(f"/api/lists/{run['id']}", json={"title": "Mine/../x"})
    assert client.delete(f"/api/lists/{run['id']}").status_code == 403
    assert client.get("/api/runs").json()["runs"] == [run | {"title": "Mine/../x"}]
