"""The reader of examples, and the rows that teach it."""

import itertools

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from namegen.data.examples import ALIKE, Examples
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.model.building import new_model
from namegen.model.predict import slot_logprobs, target_logprobs
from namegen.naming.base.checkpoints import open_checkpoint
from namegen.naming.base.pretrained import Base
from namegen.naming.base.reader_batches import ReaderBatches

from base.lessons import Lessons
from support import QUICK, made_up, run_training, write_list

NAMES = made_up(30)
VOCABULARY = Vocabulary("").extended(NAMES)
ARCHITECTURE = {
    "style": "gpt",
    "n_embd": 16,
    "vocab_size": len(VOCABULARY),
    "block_size": 20,
    "num_blocks": 2,
    "previous_char": True,
}


@pytest.fixture(scope="module")
def model():
    model = new_model(ARCHITECTURE | {"reader_blocks": 1})
    torch.manual_seed(0)
    for weight in model.network.reader.parameters():
        weight.data.normal_(0, 0.2)
    model.network.eval()
    return model


def context_at(name, end):
    return (*("\0\0\0" + name[:end])[:-4:-1], end)


@given(
    st.lists(st.text("abc", min_size=1, max_size=5), min_size=1, max_size=5),
    st.text("abcd", min_size=1, max_size=5),
)
def test_counts_are_those_of_a_plain_loop(names, query):
    vocabulary = Vocabulary("abcd")
    examples = Examples.of(names, vocabulary)
    (counts,) = examples.counts(Examples.of([query], vocabulary).contexts)
    for end, (kind, parts) in itertools.product(range(len(query) + 1), enumerate(ALIKE)):
        following = [
            vocabulary.encode((name + "\0")[i])[0]
            for name in names
            for i in range(len(name) + 1)
            if all(context_at(name, i)[part] == context_at(query, end)[part] for part in parts)
        ]
        assert counts[end, kind].tolist() == [following.count(c) for c in examples.letters[0]]


def test_an_untrained_reader_leaves_the_decoder_as_it_is():
    model, tree = new_model(ARCHITECTURE | {"reader_blocks": 2}), PrefixTree(NAMES, VOCABULARY)
    reading = slot_logprobs(model, tree, examples=Examples.of(NAMES[:5], VOCABULARY))
    assert reading == pytest.approx(slot_logprobs(model, tree), abs=1e-5)


def test_the_examples_count_but_not_their_order(model):
    tree = PrefixTree(NAMES[:5], VOCABULARY)
    given, backwards, others = (
        slot_logprobs(model, tree, examples=Examples.of(names, VOCABULARY))
        for names in (NAMES[5:15], NAMES[14:4:-1], NAMES[15:25])
    )
    assert given == pytest.approx(backwards, abs=1e-4)
    assert np.abs(given - others).mean() > 0.05


def test_in_a_row_each_name_reads_just_those_before_it(model):
    entries = {(name, "ab"[i % 2]): 1.0 for i, name in enumerate(NAMES)}
    (batch,) = ReaderBatches(entries, VOCABULARY, 2, 60, 0).pieces(1)
    with torch.no_grad():
        rows = target_logprobs(model, batch).view(2, -1).numpy()
    for following, logprobs in zip(batch.examples.following, rows, strict=True):
        *names, _ = "".join(("\n" + VOCABULARY.characters)[token] for token in following).split(
            "\n"
        )
        assert len({NAMES.index(name) % 2 for name in names}) == 1
        for i in range(1, len(names)):
            tree, start = PrefixTree([names[i]], VOCABULARY), len("".join(names[:i])) + i
            alone = slot_logprobs(model, tree, examples=Examples.of(names[:i], VOCABULARY))
            assert logprobs[start : start + len(alone)] == pytest.approx(alone, abs=1e-4)


def test_the_padding_of_a_short_list_weighs_nothing():
    entries = {(NAMES[0], "short"): 1.0} | {(name, "long"): 1.0 for name in NAMES}
    (batch,) = ReaderBatches(entries, VOCABULARY, 16, 60, 0).pieces(1)
    used = (batch.weights.reshape(16, -1) > 0).sum(1)
    assert (set(used), batch.weights.sum()) == ({len(NAMES[0]) + 1, 60}, pytest.approx(1))


def test_the_second_stage_of_the_base_moves_the_reader_alone(tmp_path):
    table = {"fantasy/a": made_up(300), "place/b": made_up(300, 1, "fgpt")}
    lessons = list(itertools.islice(Lessons(table, seed=0).lists(), 40))
    assert lessons == list(itertools.islice(Lessons(table, seed=0).lists(), 40))
    assert len({kind for kind, _ in lessons}) == 6
    rows = [f"{i}\t{name}" for i, (_, names) in enumerate(lessons[:4]) for name in names]
    write_list(tmp_path / "lessons.tsv", ["list\tname", *rows])
    result = run_training(
        *("experiment=base", "init_from=base", "data.path=lessons.tsv"),
        *("data.category_column=list", "train.steps=2", "train.batch_size=1"),
    )
    before = open_checkpoint("base").weights
    start = Base.bundled().reader_weights
    for key, weight in result.checkpoint.weights.items():
        if key.startswith("reader."):
            assert not np.array_equal(weight.numpy(), start[key]), key
        elif key != "char_embedding.weight":  # That has the average list's vector folded in.
            assert torch.equal(weight, before[key]), key


@pytest.mark.parametrize(
    "overrides",
    [
        ["train.row_length=64"],
        ["model.reader_blocks=1"],
        ["model.reader_blocks=3", "train.row_length=64"],
        ["train.precision=8"],
    ],
)
def test_settings_that_make_no_reader_are_refused(namegen, names_file, overrides):
    outcome = namegen("train", f"data.path={names_file}", *QUICK, *overrides)
    assert (outcome.status, overrides[0].partition("=")[0] in outcome.err) == (2, True)
