"""Every model in conf/model/ but the decoders, and models of a user's own."""

import json
import math
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

import namegen
from namegen import CharModel, NameGenerator, NamegenError
from namegen.data.batches import Batches
from namegen.data.dataset import Dataset
from namegen.data.tree import PrefixTree
from namegen.model import ladder
from namegen.model.interface import Prefixes
from namegen.model.predict import batch_loss, slot_logprobs
from namegen.runs.checkpoint import Checkpoint
from namegen.training.recipe import Recipe

from benchmarks.baselines import padded, padded_loss
from support import (
    LADDER,
    config_of,
    events_of,
    made_up,
    metrics_of,
    run_training,
    same_weights,
    write_list,
)

NAMES = made_up(40)
TOKENS = len(set("".join(NAMES))) + 1
FIXTURES = Path(__file__).parent.parent / "fixtures" / "ladder"


@pytest.fixture(autouse=True)
def own_classes_are_forgotten(monkeypatch):
    monkeypatch.setattr(CharModel, "by_name", dict(CharModel.by_name))


def untrained(model, names=NAMES, categories=("",), *overrides):
    entries = {(name, categories[i % len(categories)]): 1.0 for i, name in enumerate(names)}
    config = config_of("train", f"model={model}", *overrides)
    checkpoint = Recipe().first_checkpoint(Dataset(entries, {}), config, print)
    if model == "bigram" and not overrides:  # Its table starts at zero, which would hide a slip.
        checkpoint.weights["table.weight"].normal_()
    return checkpoint


def learn(model, *overrides, **options):
    return namegen.train(NAMES, None, [f"model={model}", "train.steps=3", *overrides], **options)


@pytest.mark.parametrize("name", LADDER)
def test_a_tree_batch_gives_the_padded_loss_and_gradients(name):
    checkpoint = untrained(name, NAMES, ["elf", "orc"])
    model, vocabulary = checkpoint.build_model(), checkpoint.vocabulary
    categories = np.arange(len(NAMES)) % 3
    tree = PrefixTree(NAMES, vocabulary, categories)
    batches = Batches(tree, 24, 0, seed=0)
    drawn = tree.order[batches.names(0)]
    width = checkpoint.architecture["block_size"]
    inputs, targets = padded([NAMES[i] for i in drawn], vocabulary.characters, width)
    inputs[:, 0] = torch.tensor([0, len(vocabulary), len(vocabulary) + 1])[categories[drawn]]

    plain = padded_loss(lambda x: model.network(x)[..., : len(vocabulary)], inputs, targets)
    ours, weights = batch_loss(model, *batches.pieces(0)), list(model.network.parameters())
    torch.testing.assert_close(
        [ours, *torch.autograd.grad(ours, weights)], [plain, *torch.autograd.grad(plain, weights)]
    )


@pytest.mark.parametrize("name", LADDER)
def test_cached_steps_equal_the_plain_forward_pass(name):
    checkpoint = untrained(name, NAMES, ["elf", "orc"])
    model, size = checkpoint.build_model(), len(checkpoint.vocabulary)
    assert model.can_step  # Or else the steps below would be the forward pass itself.
    assert not model.check(for_training=True)

    def plain(tokens, opening):
        tokens = torch.tensor(tokens)
        tokens[:, 0] = opening
        return model.network(tokens)[:, -1, :size]

    random, cache, mix = np.random.default_rng(0), model.new_cache(9, 7), np.array([0.25, 0, 0.75])
    waiting = [Prefixes.root()]
    with torch.inference_mode():
        while waiting:  # Depth first, with some prefixes left for later, as the sampler goes.
            prefixes = waiting.pop()
            blend = 0.25 * plain(prefixes.tokens, 0) + 0.75 * plain(prefixes.tokens, size + 1)
            torch.testing.assert_close(model.step(prefixes, cache, mix), blend)
            for _ in range((prefixes.depth < 7) * (1 + (prefixes.depth in (1, 4)))):
                parents = random.integers(len(prefixes.tokens), size=9)
                waiting.append(prefixes.extend(parents, random.integers(1, 9, size=9)))


@pytest.mark.parametrize("name", LADDER)
def test_every_model_trains_resumes_logs_scores_and_samples(name, namegen, names_file):
    common = [f"model={name}", f"data.path={names_file}", "train.report_every=10"]
    run_training(*common, "train.steps=30", "run_dir=whole", "train.pictures=false")
    run_training(*common, "train.steps=20", "run_dir=parts")
    assert namegen("train", "resume=parts", "train.steps=30", "train.pictures=false").status == 0
    assert same_weights("whole/last.pt", "parts/last.pt")
    losses = [point["loss"] for point in metrics_of(Path("parts"))["train_loss"]]
    assert losses == sorted(losses, reverse=True) and len(losses) == 3
    assert ("model/attention" in events_of("parts").Tags()["images"]) == (name == "attention")

    generator = NameGenerator.load("parts")
    assert generator.score(["balyn"]) > generator.score(["yzlbn"])
    for method in ("rejection", "smc"):
        names = generator.sample(3, prefix="k", suffix="n", max_length=7, method=method, seed=0)
        assert all(n[0] == "K" and n[-1] == "n" and len(n) <= 7 for n in names)
    assert math.isfinite(generator.score(["ba" * 10])[0]) == (name != "mlp")


def test_a_runs_config_has_only_what_applies_and_repeats_the_run(namegen, names_file):
    namegen("train", "model=rnn", f"data.path={names_file}", "train.steps=2", "run_dir=first")
    text = Path("first/config.yaml").read_text()
    assert "n_hidden" in text and "position" not in text and "num_heads" not in text
    assert namegen("train", "--config", "first/config.yaml", "run_dir=again").status == 0
    assert same_weights("first", "again")


@pytest.mark.parametrize("name", ["bigram", "gru"])
def test_the_recipes_take_a_model_of_the_ladder_from_scratch(name):
    said = []
    generator = namegen.train(NAMES, "best", [f"model={name}"], on_notice=said.append)
    assert generator.metrics["val_loss_network"] < math.log(TOKENS) - 0.1  # Better than a guess.
    assert "base" not in "".join(said)


def test_the_books_models_have_its_sizes_and_rates():
    names = ["abcdefghi", "jklmnopqr", "stuvwxyz"]
    mlp = 27 * 3 + (11 * 3 + 1) * 32 + (32 + 1) * 27
    attention = 27 * 32 + 3 * (32 + 1) * 32 + (32 + 1) * 64 + (64 + 1) * 27
    for model, parameters, rate in (("mlp", mlp, 0.1), ("attention", attention, 0.01)):
        assert untrained(model, names).parameters == parameters
        book = config_of("train", f"model={model}", "experiment=book").optimizer
        assert (book.name, book.lr, book.momentum, book.weight_decay) == ("sgd", rate, 0, 0)
    assert config_of("train", "model=attention", "optimizer=muon").optimizer.lr == 0.03


@pytest.mark.parametrize("name", LADDER)
def test_fine_tuning_keeps_what_it_knew_with_new_letters_lengths_and_categories(name):
    old = untrained(name, NAMES, ["elf", "orc"])
    old.save(Path("old.pt"))
    new = untrained(name, ["ž" * 30, "aá"], ["dwarf", "orc"], "init_from=old.pt")
    assert (old.categories, new.categories) == (["elf", "orc"], ["dwarf", "orc"])

    def logits(checkpoint, category):
        tree = PrefixTree(NAMES[:5], checkpoint.vocabulary, [category] * 5)
        batch = tree.pack(np.arange(5), tree.weights)
        return checkpoint.build_model().logits(batch)[:, : len(old.vocabulary)]

    for now, before in ((0, 0), (1, 0), (2, 2)):  # The new category starts as "any".
        torch.testing.assert_close(logits(new, now), logits(old, before))


def test_scoring_a_blend_agrees_with_sampling_it():
    checkpoint = untrained("gru", NAMES, ["elf", "orc"])
    model, mix = checkpoint.build_model(), np.array([0, 0.5, 0.5])
    tree = PrefixTree(["ba"], checkpoint.vocabulary)
    first = model.step(Prefixes.root(), model.new_cache(1, 3), mix).log_softmax(-1)
    assert slot_logprobs(model, tree, mix)[0] == pytest.approx(first[0, tree.targets[0]].item())


def test_a_model_of_ones_own_needs_only_a_forward():
    class Trigram(CharModel):
        def __init__(self, vocab_size, n_embd, spare=1):
            super().__init__()
            self.last, self.before = (nn.Embedding(vocab_size, n_embd) for _ in range(2))
            self.out = nn.Linear(n_embd, vocab_size)

        def forward(self, tokens):
            return self.out(self.last(tokens) + self.before(nn.functional.pad(tokens, (1, -1))))

    generator = learn("trigram", "model.n_embd=6", run_dir="run")
    assert generator.metrics["parameters"] == TOKENS * (6 + 6 + 7)
    assert generator.sample(3, suffix="a", seed=0) == NameGenerator.load("run").sample(
        3, suffix="a", seed=0
    )
    with pytest.raises(NamegenError, match="n_hidden does not apply to model=trigram"):
        learn("trigram", "model.n_hidden=6")

    del CharModel.by_name["trigram"]
    with pytest.raises(NamegenError, match=r"best.pt: model=trigram has no class.*Define"):
        NameGenerator.load("run")


def test_an_edit_to_forward_alone_counts_in_sampling_too(monkeypatch):
    forward, said = ladder.GRU.forward, []

    def loves_a(self, tokens):
        return forward(self, tokens) + 50 * (torch.arange(TOKENS) == 1) * (tokens == 0)[..., None]

    monkeypatch.setattr(ladder.GRU, "forward", loves_a)
    generator = learn("gru", on_notice=said.append)
    assert {name[0] for name in generator.sample(10, curate=False, seed=0)} == {"A"}
    assert "sampling will use forward alone" in said[-1]


def test_a_model_that_looks_ahead_is_pointed_out():
    class Cheat(ladder.Bigram):
        def forward(self, tokens):
            return nn.functional.one_hot(tokens.roll(-1, 1), TOKENS) + self.table(tokens)

    said = []
    learn("cheat", on_notice=said.append)
    assert any("sees later characters" in line for line in said)


def test_the_usual_slips_in_a_new_model_get_a_message():
    class Flat(ladder.Bigram):
        def forward(self, tokens):
            return self.table(tokens[:, -1])

    class Needy(ladder.Bigram):
        def __init__(self, vocab_size, kernel):
            super().__init__(vocab_size)

    with pytest.raises(NamegenError, match=r"model=flat: .*\(B, T, vocab_size\)"):
        learn("flat")
    with pytest.raises(NamegenError, match="asks for kernel"):
        learn("needy")
    with pytest.raises(NamegenError, match="rename your class"):
        type("GPT", (CharModel,), {})


def test_a_model_too_large_to_build_is_refused():
    with pytest.raises(NamegenError, match="over a billion"):
        untrained("mlp", ["a" * 200], [""], "model.n_embd=8000", "model.n_hidden=8000")


@pytest.mark.parametrize("named", ["planted", "planted.Model"])
def test_a_checkpoint_cannot_have_code_imported(namegen, monkeypatch, named):
    Path("planted.py").write_text("class Model: pass")
    monkeypatch.syspath_prepend(Path.cwd())
    for model, key in (("gru", "style"), ("gru", "_target_"), ("book", "_target_")):
        checkpoint = untrained(model)
        checkpoint.architecture[key] = named
        checkpoint.save(Path("model.pt"))
        namegen("sample", "checkpoint=model.pt", "num=1", "curate=false")
        assert namegen("inspect", "checkpoint=model.pt").status == 0
        assert "planted" not in sys.modules


@pytest.mark.parametrize("name", sorted(file.stem for file in FIXTURES.glob("*.pt")))
def test_released_checkpoints_score_as_recorded(name):
    recorded = json.loads((FIXTURES / "scores.json").read_text())[name]
    scores = NameGenerator(Checkpoint.load(FIXTURES / f"{name}.pt")).score(recorded, "orc")
    assert scores == pytest.approx(list(recorded.values()), abs=1e-4)


def test_the_ladder_script_prints_a_row_for_each_model_and_plots_them(monkeypatch, capsys):
    import ladder as script

    write_list(Path("list.txt"), NAMES)
    overrides = ["model=bow,bigram", "data.path=list.txt", "train.steps=8", "train.pictures=false"]
    monkeypatch.setattr(sys, "argv", ["ladder.py", *overrides])
    script.main()
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:4]]
    assert [row[0] for row in rows] == ["| `bow`", "| `bigram`"]
    assert rows[1][1] == str(TOKENS**2)
    assert Path("outputs/ladder.png").stat().st_size
