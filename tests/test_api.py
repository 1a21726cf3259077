import multiprocessing
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import namegen
from namegen import Cancelled, NameGenerator, NamegenError

from support import QUICK, TINY, made_up, metrics_of, run_training, same_weights, write_list

NAMES = made_up(60)
SHORT = [*QUICK, "train.steps=10"]


def run_python(code):
    environment = {key: value for key, value in os.environ.items() if key != "OMP_NUM_THREADS"}
    environment["OMP_WAIT_POLICY"] = "PASSIVE"  # Other tests are running beside this one.
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=120, env=environment
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_train_gives_what_the_command_does_with_no_files_and_no_output(capfd):
    generator = namegen.train(np.array(NAMES), "fast", SHORT)
    assert (os.listdir(), capfd.readouterr()) == ([], ("", ""))
    generator.save("api.pt")
    path = write_list(Path("list.txt"), NAMES)
    run_training("experiment=fast", *SHORT, f"data.path={path}", "run_dir=run")
    namegen.train(path, "fast", SHORT).save(Path("path.pt"))
    assert same_weights("api.pt", "run") and same_weights("path.pt", "run")
    assert NameGenerator.load("api.pt").metrics == generator.metrics
    assert generator.metrics["val_loss"] == metrics_of(Path("run"))["val_loss"]


def test_a_mapping_gives_categories_and_a_run_dir_an_ordinary_run(namegen_command):
    generator = namegen.train({"Elf": NAMES[:30], "Orc": NAMES[30:]}, None, SHORT, Path("a b"))
    assert generator.categories == ["Elf", "Orc"]
    assert namegen_command("train", "resume=a b", "train.steps=12").status == 0
    assert metrics_of(Path("a b"))["steps"] == 12
    with pytest.raises(NamegenError, match="names: the data differs"):
        namegen.train(NAMES, None, ["resume=a b"])


@pytest.fixture
def namegen_command(request):
    return request.getfixturevalue("namegen")


def test_train_can_be_followed_and_cancelled():
    cancel, notices = threading.Event(), []
    with pytest.raises(Cancelled):
        namegen.train(
            NAMES,
            "fast",
            SHORT,
            on_progress=lambda _: cancel.set(),
            on_notice=notices.append,
            cancel=cancel,
        )
    assert "training on 54 names, 6 held out" in notices


def test_train_leaves_the_callers_state_as_it_was():
    Path("conf").mkdir()
    Path("conf/train.yaml").write_text("defaults: [train_schema, _self_]\nmine: 1")
    out = run_python(f"""
import os, random, warnings
import hydra, numpy, torch, namegen
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
def state():
    return (
        GlobalHydra.instance().hydra, hydra.version.getbase(), dict(ConfigStore.instance().repo),
        random.getstate(), numpy.random.get_state()[1].tolist(), torch.get_rng_state().tolist(),
        list(warnings.filters), torch.get_num_threads(), torch.is_grad_enabled(), os.getcwd(),
    )
ConfigStore.instance().store("train_schema", {{"theirs": 2}})
torch.set_num_threads(3)
older = {{"version_base": "1.2"}} if hydra.__version__.startswith("1.3.") else {{}}
with hydra.initialize_config_dir(os.path.abspath("conf"), **older):
    before = state()
    with torch.no_grad():
        namegen.train({NAMES!r}, "best", {SHORT!r}).sample(suffix="n")
    namegen.train({NAMES!r}, "best", {[*TINY, "train.steps=2"]!r}, "run")
    print([i for i, (a, b) in enumerate(zip(before, state())) if a != b], hydra.compose("train"))
""")
    assert out == "[] {'theirs': 2, 'mine': 1}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((None,), "None is not a list"),
        (([*NAMES, 7],), "7 is not text"),
        (({"elf": "Arwen"},), "'Arwen' is not a list"),
        (({1: NAMES},), "category 1 is not text"),
        ((NAMES[:3], None), "has 3 distinct names"),
        (([],), "has 0 distinct names"),
        ((NAMES, 3), "experiment=3 is not text"),
        ((NAMES, "quick"), "experiment=quick is not known"),
        ((NAMES, "fast", "seed=1"), "overrides: 'seed=1' is not a list"),
        ((NAMES, "fast", {"seed": 1}), "is not key=value"),
        ((NAMES, "fast", ["sed=1"]), "did you mean seed"),
        ((NAMES, "fast", ["data.path=x"]), "both names and data.path"),
        ((NAMES, "fast", [], 5), "5 is not a path"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_train_refuses_a_wrong_argument(arguments, message):
    with pytest.raises(NamegenError, match=message):
        namegen.train(*arguments)


def test_numpy_numbers_are_numbers(trained):
    generator = NameGenerator.load(trained)
    numpy = {"seed": np.uint8(1), "temperature": np.float32(0.5), "novel": np.True_}
    plain = {key: value.item() for key, value in numpy.items()}
    assert generator.sample(np.int64(5), **numpy) == generator.sample(5, **plain)
    assert generator.score(np.array(NAMES), ngram_weight=np.float32(0.5))[0] < 0


@pytest.mark.parametrize(
    "call",
    [
        lambda g: g.sample("3"),
        lambda g: g.sample(2.5),
        lambda g: g.sample(True),
        lambda g: g.sample(None),
        lambda g: g.sample(np.arange(2)),
        lambda g: g.sample(prefix=5),
        lambda g: g.sample(novel="false"),
        lambda g: g.sample(temperature="hot"),
        lambda g: g.sample(blocklist=5),
        lambda g: g.sample(blocklist=["a", None]),
        lambda g: g.sample(syllables=[2]),
        lambda g: g.score(None),
        lambda g: g.score([1]),
        lambda g: g.score(["a"], category=1),
        lambda g: g.stream({"num": 1}),
        lambda g: g.save(None),
        lambda g: g.load(None),
        lambda g: NameGenerator("outputs/run"),
    ],
)
def test_a_wrong_type_raises_our_own_error(trained, call):
    with pytest.raises(NamegenError, match=r"give|open a model"):
        call(NameGenerator.load(trained))


def test_a_blocklist_may_be_a_list_of_words_or_a_path(trained):
    generator = NameGenerator.load(trained)
    names = generator.sample(50, blocklist={"LYN", "a"}, seed=0)
    assert names == generator.sample(50, blocklist=write_list(Path("b"), ["LYN", "a"]), seed=0)
    assert not any(word in name.lower() for name in names for word in ("lyn", "a"))


def test_threads_sample_what_one_thread_does(trained):
    generator = NameGenerator.load(trained)

    def sample(seed):
        return generator.sample(50, seed=seed, regex=".*[aeio]n?", sort="percentile")

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(sample, range(16))) == list(map(sample, range(16)))


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_pool_samples_after_the_parent_has_used_its_threads(trained):
    out = run_python(f"""
import multiprocessing, torch, namegen
torch.set_num_threads(2)
generator = namegen.NameGenerator.load({str(trained)!r})
def sample(seed):
    return generator.sample(5000, seed=seed, novel=False, unique=False)
here = [sample(0), sample(1)]
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map_async(sample, [0, 1]).get(60) == here, len(pool.apply(generator.sample)))
""")
    assert out == "True 20\n"
