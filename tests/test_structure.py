"""Which part may import which, and what works without torch."""

import ast
import graphlib
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import namegen
from namegen.data.rudeness import is_rude
from namegen.runs.checkpoint import Checkpoint

from support import curve_of, made_up, write_list

PACKAGE = Path(namegen.__file__).parent
TRAINER = {"model", "data", "lists", "training", "runs"}
BELOW_THE_TRAINER = {"bundled", "errors", "files", "settings", "targets"}
LAYERS = """cli|web|api|config|naming|training|runs|options|model|lists|data|targets|
files settings bundled|errors"""
LEVELS = {part: level for level, parts in enumerate(LAYERS.split("|")) for part in parts.split()}
MODULES = {
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for file in PACKAGE.rglob("*.py")
}


def imports():
    """Each module, with each one that it imports, be it inside a function or only for types."""
    for module, file in MODULES.items():
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    yield module, inner if inner in MODULES else node.module


IMPORTS = set(imports())
OWN_IMPORTS = {(module, other) for module, other in IMPORTS if other in MODULES}


def part_of(module):
    return f"{module}.".split(".")[1]


def test_the_trainer_imports_nothing_of_the_generator_the_commands_or_the_page():
    imported = {part_of(other) for module, other in OWN_IMPORTS if part_of(module) in TRAINER}
    assert imported == TRAINER | BELOW_THE_TRAINER


def test_imports_run_one_way():
    upward = [
        (module, other)
        for module, other in OWN_IMPORTS
        if other != "namegen" and LEVELS[part_of(other)] < LEVELS.get(part_of(module), 0)
    ]
    assert upward == []


def test_no_module_imports_itself_by_way_of_others():
    order = graphlib.TopologicalSorter()
    for module, other in OWN_IMPORTS:
        order.add(module, other)
    assert len(list(order.static_order())) > 100  # A circle raises `CycleError`.


def test_no_two_modules_share_a_name_except_with_a_command():
    files = [file for file in MODULES.values() if file.stem != "__init__"]
    names = Counter(file.stem for file in files if file.parent.name != "cli")
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("model", ["book", "mlp"])
def test_training_works_with_the_generator_and_the_page_deleted(model):
    shutil.copytree(PACKAGE, "namegen", ignore=shutil.ignore_patterns("naming", "web"))
    for folder in ("conf", "data"):
        Path(folder).symlink_to(PACKAGE.parent / folder)
    write_list(Path("list.txt"), made_up(100))
    line = f"train model={model} data.path=list.txt train.steps=30 train.pictures=false run_dir=run"
    command = [sys.executable, "-m", "namegen", *line.split()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    names = done.stdout.split()
    assert len(names) == 20 and set(names).isdisjoint(made_up(100))
    assert not any(map(is_rude, names))
    assert len(curve_of("run")) == 30 and Checkpoint.load("run").step == 30


def test_one_file_imports_hydras_internals():
    users = {module for module, other in IMPORTS if other.startswith("hydra._internal")}
    assert users == {"namegen.config.hydra_internals"}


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
