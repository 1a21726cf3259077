from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from namegen.training.sizing import sized

from support import config_of

TEXTS = [
    *("Prénoms (2).txt", "o'b", "null", "true", "NaN", "1_0", "李", "~/n.txt", "a,b", "???"),
    *(
        r"\\server\share",
        "${seed}",
        r"\${x}",
        r"^(a|b){1,2}\w$",
        "a=b",
        " a ",
        "Inf",
        "a-b/c.d",
        "e5",
        "end\\",
        "'a",
    ),
]


@pytest.mark.parametrize("text", TEXTS)
def test_text_values_are_taken_as_typed(text):
    assert config_of("sample", f"prefix={text}").prefix == text


@settings(max_examples=30)
@given(st.text("a\\'\"${}, :", min_size=1, max_size=8))
def test_any_text_comes_through(text):
    assert config_of("inspect", f"data.path=x{text}").data.path == f"x{text}"


def test_a_value_quoted_for_hydra_is_passed_on():
    assert config_of("sample", "prefix='a b'", "suffix=").prefix == "a b"


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["sample", "prefx=a"], 'unknown key "prefx"; did you mean prefix?'),
        (["sample", "+prefx=a"], "did you mean prefix?"),
        (["train", "lr=1"], "did you mean optimizer.lr?"),
        (["train", "data.pth=x"], "did you mean data.path?"),
        (["train", "names.txt"], "is not key=value"),
        (["train", "model=big"], "model=big is not known; choose from attention, bigram, book"),
        (["train", "position=null"], "position=null is not known"),
        (["train", "model=1"], "model=1 is not known"),
        (["train", "train.steps=many"], "train.steps=many is not valid; give a whole number"),
        (["train", "train.steps=0"], "train.steps=0 is out of range"),
        (["train", "train.batch_size=null"], "train.batch_size is unset"),
        (["train", "seed=1,2"], "add --multirun"),
        (["train", "model.n_embd=30"], "make it a multiple"),
        (["train", "position.base=3"], "position=learned has the wrong options"),
        (["train", "position=rope", "position.base=x"], "position.base=x is out of range"),
        (["train", "hydra.run.dir=x", "run_dir=y"], "both name the run's folder"),
        (["train", "-m", "hydra.run.dir=x"], "hydra.run.dir is for one run"),
        (["train", "hydra.job.env_copy=[NO_SUCH]"], "'NO_SUCH' is not set"),
        (["train", "run_dir=${oc.env:NO_SUCH}"], "NO_SUCH"),
        (["train", "hydra.run.dir=a/b/c", "data.path=absent"], "no such file"),
        (["train", "hydra/sweeper=ax"], "optuna is an extra"),
        (["train", "--hydra-help"], "--hydra-help"),
        (["train", "-sc", "install=csh"], "for bash, zsh or fish"),
        (["train", "model=gru", "position=rope"], "position does not apply to model=gru"),
        (["train", "model=gru", "position=learned"], "position does not apply"),
        (["train", "model=mlp", "model.num_heads=2"], "which takes model.n_embd, model.n_hidden"),
        (["train", "model=bigram", "model.n_embd=8"], "which takes no settings"),
        (["train", "model.n_hidden=8"], "does not apply to model=book"),
        (["train", "model.name=os.system"], "has no class"),
        (["train", "model=gru", "init_from=base"], "model=gru differs from init_from's gpt"),
        (["runs", "path=absent"], "no such folder"),
        (["eval"], "there is no run under outputs/"),
        (["inspect", "checkpoint=base", "data.path=x"], "a list or a checkpoint"),
        (["train", "device=cuda:99"], "device=cuda:99 is not available"),
        (["train", "data.path=absent.txt"], "absent.txt: no such file"),
        (["train", "resume=absent"], "has no last.pt"),
        (["train", "--steps", "5"], "keys are given as key=value"),
        (["train", "--config", "absent"], "no such config file"),
        (["sample"], "there is no run under outputs/"),
        (["sample", "checkpoint=absent.pt"], "no such checkpoint"),
        (["sample", "format=xml"], "choose from text, json"),
        (["score"], "give either name="),
        (["generate"], "is not a command"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_mistake_gets_one_line_and_leaves_no_files(namegen, argv, message):
    status, out, err = namegen(*argv)
    assert (status, out) == (2, "")
    assert message in err.splitlines()[-1]
    assert not list(Path().iterdir())


def test_cfg_job_shows_the_composed_settings(namegen):
    out = namegen("train", "position=rope", "--cfg", "job", "optimizer.lr=0.5").out
    assert "name: rope" in out
    assert "lr: 0.5" in out


@pytest.mark.parametrize("flags", [["--config", "mine.yaml"], ["-cd", ".", "-cn", "mine"]])
@pytest.mark.parametrize(
    "content",
    [
        "model: gpt\nseed: 5\ndata: {column: '007'}\ntrain: {steps: 7}",
        "defaults: [train, {override model: gpt}, _self_]\nseed: 5\ndata: {column: '007'}",
    ],
)
def test_a_users_own_config_file_works(flags, content):
    Path("mine.yaml").write_text(content)
    config = config_of("train", *flags, "train.steps=9")
    assert (config.model.mlp_ratio, config.seed) == (4, 5)
    assert (config.data.column, config.train.steps) == ("007", 9)


def test_a_mistyped_key_in_a_config_file_is_caught(namegen):
    Path("mine.yaml").write_text("train: {stpes: 7}")
    assert "did you mean train.steps?" in namegen("train", "--config", "mine.yaml").err


@pytest.mark.parametrize("head", ["", "defaults: [train, _self_]\n"])
def test_of_epochs_and_steps_the_one_on_the_line_wins_over_the_file(head):
    Path("steps.yaml").write_text(head + "train: {steps: 7, epochs: null}")
    Path("epochs.yaml").write_text(head + "train: {epochs: 2}")

    def steps(*argv):
        return sized(config_of("train", "--config", *argv), 640).train.steps

    assert (steps("steps.yaml"), steps("steps.yaml", "train.epochs=5")) == (7, 50)
    assert (steps("epochs.yaml"), steps("epochs.yaml", "train.steps=3")) == (20, 3)
