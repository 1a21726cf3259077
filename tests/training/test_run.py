import math
import platform
from pathlib import Path

import pytest
import torch

from namegen import NameGenerator, NamegenError
from namegen.data.dataset import Dataset
from namegen.data.split import held_out_names
from namegen.lists.loading import load_dataset
from namegen.model.pictures import label_of
from namegen.runs.checkpoint import Checkpoint
from namegen.training.recipe import Recipe
from namegen.training.sizing import Plan, sized

from support import (
    QUICK,
    SCHEMES,
    TINY,
    config_of,
    curve_of,
    events_of,
    loss_on,
    made_up,
    metrics_of,
    run_training,
    same_weights,
    started,
    write_list,
)


def test_a_one_step_run_leaves_a_whole_folder(names_file):
    run_training(*TINY, f"data.path={names_file}", "train.steps=1", "run_dir=run")
    files = {file.name for file in Path("run").iterdir()}
    assert {"best.pt", "last.pt", "samples.txt", "config.yaml", "metrics.json"} <= files
    metrics = metrics_of(Path("run"))
    assert [point["step"] for point in metrics["train_loss"]] == [metrics["best_step"]] == [1]
    tags = events_of("run").Tags()
    assert set(tags["scalars"]) == {
        *("loss/train", "loss/val", "loss/val_ngram", "samples/share_new"),
        *("optimizer/learning_rate", "optimizer/gradient_norm", "speed/steps_per_second"),
    }
    assert set(tags["images"]) == {
        "positions/similarity",
        "model/attention",
        "model/next_letters",
        "model/embeddings",
    }
    assert Path("run/projector_config.pbtxt").exists()
    assert {"weights/output_proj.weight", "weights_gradient/output_proj.weight"} < set(
        tags["histograms"]
    )


def test_the_reported_losses_are_those_of_the_best_checkpoint(names_file):
    held_out = made_up(340)[300:]
    write_list(Path("val.txt"), held_out)
    result = run_training(
        "experiment=fast", "init_from=none", f"data.path={names_file}", "data.val_path=val.txt"
    )
    generator, metrics = NameGenerator.load(result.folder), result.metrics
    for key, weight in (("val_loss", None), ("val_loss_network", 0), ("val_loss_ngram", 1)):
        assert loss_on(generator, held_out, ngram_weight=weight) == pytest.approx(metrics[key])
    assert result.loss == metrics["val_loss_blend"] < metrics["val_loss_ngram"]
    assert not metrics["refit"]


def test_evaluating_and_sampling_do_not_change_the_run(early_samples, names_file):
    common = [*QUICK, f"data.path={names_file}", "model=gpt", "train.steps=24"]
    run_training(*common, "run_dir=a")
    run_training(*common, "run_dir=b", "train.eval_every=7", "train.sample_every=9")
    run_training(*common, "run_dir=c", "seed=1")
    assert same_weights("a/last.pt", "b/last.pt")
    assert not same_weights("a/last.pt", "c/last.pt")


@pytest.mark.parametrize("recipe", [["model=gpt"], ["experiment=fast", "init_from=none"]])
def test_a_short_run_gets_a_held_out_curve_that_changes_nothing(recipe):
    write_list(Path("list.txt"), made_up(1500))
    common = [*recipe, *QUICK, "data.path=list.txt", "train.steps=24"]
    run_training(*common, "run_dir=curve")
    run_training(*common, "run_dir=bare", "train.curve_points=0")
    assert [step for step, _ in curve_of("curve", "loss/val")] == list(range(3, 25, 3))
    assert curve_of("bare", "loss/val") == curve_of("curve", "loss/val")[-1:]
    assert same_weights("curve", "bare")
    recorded = metrics_of(Path("curve"))["val_curve"]
    steps, losses = zip(*curve_of("curve", "loss/val"), strict=True)
    assert [point["step"] for point in recorded] == list(steps)
    assert [point["loss"] for point in recorded] == pytest.approx(losses)


def test_eval_every_gives_exactly_its_own_points(names_file):
    run_training(*QUICK, f"data.path={names_file}", "train.steps=16", "train.eval_every=8")
    assert [step for step, _ in curve_of(next(Path("outputs").iterdir()), "loss/val")] == [8, 16]


def test_the_book_experiment_keeps_its_data_rules():
    write_list(Path("list.txt"), [*made_up(30), "ann", "ann", "a" * 10])
    config = config_of("train", "experiment=book", "data.path=list.txt")
    dataset = load_dataset(config.data, lambda _: None)
    assert (dataset.held_out, dataset.train["ann", ""]) == ({}, 2)
    assert max(map(len, dataset.names)) == 9
    assert (config.train.steps, config.train.batch_size, config.optimizer.lr) == (10_000, 64, 0.1)


def test_a_short_list_stops_early():
    write_list(Path("list.txt"), made_up(20))
    metrics = run_training(*QUICK, "data.path=list.txt", "train.patience=50").metrics
    assert metrics["stopped_early"]
    assert metrics["steps"] == metrics["best_step"] + 50


def test_on_a_short_list_the_final_model_learns_the_held_out_names_too(trained):
    held_out = sorted(held_out_names(made_up(300), 0.1))
    final, before = NameGenerator.load(trained), NameGenerator.load(trained / "last.pt")
    for weight in (0, 1):
        assert loss_on(final, held_out, ngram_weight=weight) < loss_on(
            before, held_out, ngram_weight=weight
        )


def test_categories_are_learned_and_can_be_asked_for():
    kinds = {"Elf": made_up(80, 0, "lmn", ["el"]), "Orc": made_up(80, 0, "gkz", ["uk"])}
    write_list(Path("list.csv"), [f"{name},{kind}" for kind in kinds for name in kinds[kind]])
    result = run_training(
        "experiment=fast", "init_from=none", "data.path=list.csv", "data.category_column=2"
    )
    generator = NameGenerator.load(result.folder)

    def share_of_orcs(category):
        names = generator.sample(300, category=category, novel=False, unique=False, seed=0)
        return sum(name.endswith("uk") for name in names) / 300

    assert share_of_orcs("elf") + 0.2 < share_of_orcs(None) < share_of_orcs("Orc") - 0.2
    unseen = made_up(100, 0, "gkz", ["uk"])[80:]
    assert loss_on(generator, unseen, category="Orc") < loss_on(generator, unseen)
    with pytest.raises(NamegenError, match="choose from Elf, Orc"):
        generator.sample(category="Ent")


def test_a_loss_that_is_not_finite_stops_the_run_and_spoils_nothing(early_samples, names_file):
    with pytest.raises(NamegenError, match=r"not finite.*lower optimizer.lr"):
        run_training(*QUICK, f"data.path={names_file}", "optimizer.lr=1e30", "run_dir=run")
    assert math.isfinite(NameGenerator.load("run").score(["ba"])[0])
    assert math.isfinite(run_training("resume=run", "optimizer.lr=0.1", "train.steps=5").loss)


def test_a_new_run_never_overwrites_another(trained, names_file):
    before = (trained / "best.pt").read_bytes()
    with pytest.raises(NamegenError, match="already holds a run"):
        run_training(f"data.path={names_file}", f"run_dir={trained}")
    assert (trained / "best.pt").read_bytes() == before


@pytest.mark.parametrize("model", ["book", "gpt"])
@pytest.mark.parametrize("scheme", SCHEMES)
def test_every_scheme_trains_extends_and_fine_tunes(scheme, model, names_file):
    common = [*TINY, f"data.path={names_file}", f"position={scheme}", f"model={model}"]
    common += ["optimizer=adamw", "train.report_every=2", "model.num_blocks=1"]
    run_training(*common, "train.steps=4", "run_dir=whole", "train.pictures=false")
    run_training(*common, "train.steps=2", "run_dir=parts", f"train.pictures={model == 'book'}")
    run_training("resume=parts", "train.steps=4", "train.pictures=false")
    assert same_weights("whole/last.pt", "parts/last.pt")
    assert metrics_of(Path("whole"))["train_loss"] == metrics_of(Path("parts"))["train_loss"]
    assert [step for step, _ in curve_of("parts")] == [1, 2, 3, 4]

    longer = "žofie-" * 4
    write_list(Path("new.txt"), [*made_up(20), longer])
    tuned = run_training("init_from=parts", "data.path=new.txt", "train.steps=2", *QUICK[2:])
    assert Checkpoint.load(tuned.folder).architecture["position"]["name"] == scheme
    assert math.isfinite(NameGenerator.load(tuned.folder).score([longer])[0])


def test_growing_a_model_keeps_what_it_knew(trained):
    base = Checkpoint.load(trained)
    config = config_of("train", f"init_from={trained}")
    start = Recipe().first_checkpoint(Dataset({("ž" * 30, "Elf"): 1.0}, {}), config, print)
    tokens = torch.tensor([[0, 3, 1, 4]])
    grown = start.build_model().network(tokens, categories=torch.ones_like(tokens))
    torch.testing.assert_close(grown[..., :-1], base.build_model().network(tokens))


def test_fine_tuning_refuses_another_architecture(trained):
    with pytest.raises(NamegenError, match="position=rope differs from init_from's learned"):
        run_training(f"init_from={trained}", "position=rope")


@pytest.mark.parametrize("recipe", ["fast", "best"])
def test_recipes_size_themselves_but_leave_the_users_choices(recipe):
    config = config_of("train", f"experiment={recipe}")
    small, large = sized(config, 100), sized(config, 30_000)
    assert small.train.steps < large.train.steps
    assert small.model.input_dropout > large.model.input_dropout
    own = sized(config_of("train", f"experiment={recipe}", "train.epochs=2", *TINY), 160)
    assert (own.model.n_embd, own.train.steps) == (16, 20)


def test_names_are_logged_from_step_0_and_ten_times_at_most(early_samples, names_file):
    run_training(*QUICK, f"data.path={names_file}", "train.steps=60", "run_dir=run")
    steps = [event.step for event in events_of("run").Tensors("samples/text_summary")]
    assert steps == [0, 2, 4, 6, 10, 15, 24, 38, 60]
    plan = Plan.of(config_of("train").train, 30_000)
    assert sorted(plan.early_samples) == [4, 14, 50, 184, 679]  # Then every 2,500.


@pytest.mark.parametrize("steps", [50, 73, 149])
def test_a_run_of_fifty_steps_or_more_has_fifty_points_of_training_loss(names_file, steps):
    common = ["model=bigram", f"data.path={names_file}", "train.pictures=false", "run_dir=run"]
    run_training(*common, f"train.steps={steps}", "train.patience=0")
    assert len(curve_of("run")) >= 50


def test_checkpoints_can_be_kept_along_the_way(names_file):
    common = [*QUICK, f"data.path={names_file}"]
    run_training(*common, "train.steps=7", "train.keep_every=3", "run_dir=run")
    run_training(*common, "train.steps=3", "run_dir=short")
    assert sorted(file.name for file in Path("run").glob("step_*")) == ["step_3.pt", "step_6.pt"]
    assert same_weights("run/step_3.pt", "short/last.pt")


def test_the_split_has_a_seed_of_its_own(names_file):
    def held_out(*overrides):
        return started(f"data.path={names_file}", *overrides)[0].held_out_names

    assert held_out() == held_out("seed=1") != held_out("data.split_seed=1")
    assert len(held_out("data.split_seed=1")) == 30


def test_a_run_records_its_versions_and_notices_a_changed_list(namegen):
    def says_changed(names):
        write_list(Path("list.txt"), names)
        return "the list has changed" in namegen("train", "--config", "run/config.yaml").err

    write_list(Path("list.txt"), made_up(30))
    run_training(*QUICK, "data.path=list.txt", "train.steps=1", "run_dir=run")
    versions = metrics_of(Path("run"))["versions"]
    assert (versions["torch"], versions["python"]) == (torch.__version__, platform.python_version())
    assert versions["namegen"] in namegen("--version").out
    assert not says_changed(made_up(30)[::-1])
    assert says_changed(made_up(31))


def test_users_text_stays_text_in_tensorboard():
    write_list(Path("list.txt"), [f"<b>*{name}*" for name in made_up(20)])
    folder = run_training(*QUICK, "data.path=list.txt", "train.steps=1").folder
    text = events_of(folder).Tensors("samples/text_summary")[0].tensor_proto.string_val[0]
    assert all(line.startswith(b"    ") for line in text.split(b"\n"))
    assert list(map(label_of, ["", *" \u200ca"])) == ["$", "␣", "U+200C", "a"]
