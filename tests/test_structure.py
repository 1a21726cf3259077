"""Which part may import which, and what works without torch."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import namegen

PACKAGE = Path(namegen.__file__).parent
LAYERS = """cli|web|api|config|training|packs pictures worlds|generator|runs|styles|grammar|scoring|
sampling|constraints|options|model|lists|data|targets|files settings bundled compatibility|errors"""
LEVELS = {part: level for level, parts in enumerate(LAYERS.split("|")) for part in parts.split()}


def imports():
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield file.relative_to(PACKAGE), node.module
            elif isinstance(node, ast.Import):
                yield from ((file.relative_to(PACKAGE), alias.name) for alias in node.names)


def test_imports_run_one_way():
    upward = [
        (file, module)
        for file, module in imports()
        if module.startswith("namegen.")
        and LEVELS[module.split(".")[1]] < LEVELS.get(Path(file.parts[0]).stem, 0)
    ]
    assert upward == []


def test_one_file_imports_hydras_internals():
    files = {file.name for file, module in imports() if module.startswith("hydra._internal")}
    assert files == {"hydra_internals.py"}


def without_torch(script, *arguments):
    command = [sys.executable, "-c", f"import sys; sys.modules['torch'] = None\n{script}"]
    done = subprocess.run([*command, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    "line",
    [
        "sample style=fantasy/dwarf num=2 suffix=zzu format=json",
        "sample template={fantasy/dwarf}-{place/wales} num=2",
        "score style=fantasy/dwarf input=two.txt",
        "styles search=cat",
        "sample style=person/irish num=2 format=json",
        "export styles=venue/tavern num=1 format=csv",
        "sample examples=two.txt num=2 format=json",
        "score examples=Ysmeri,Olvenna,Tessaly input=two.txt",
    ],
)
def test_styles_need_no_torch(line):
    Path("two.txt").write_text("Thorgrum\nYoshiko\n")
    assert len(without_torch("from namegen.cli.main import run; run()", *line.split())) == 2


def test_nor_does_the_server_until_it_has_a_run_to_load():
    script = """
import namegen.cli.serve
from fastapi.testclient import TestClient
client = TestClient(namegen.cli.serve.create_app(), base_url="http://127.0.0.1")
for path in ("/", "/api/styles", "/api/runs", "/api/favourites", "/api/training"):
    print(client.get(path).status_code)
print(client.post("/api/sample", json={"style": "fantasy/dwarf"}).status_code)
print(client.post("/api/score", json={"style": "fantasy/dwarf", "name": "Thorgrum"}).status_code)
print(client.post("/api/inspect", content="Ann\\nBo").status_code)
"""
    assert without_torch(script) == ["200"] * 8


def test_nor_does_a_world():
    script = "from namegen.cli.main import run; run()"
    assert "roots" in without_torch(script, "world", "style=place/finland", "seed=1")[0]
