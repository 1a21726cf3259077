"""Looking inside a model, and taking it away as ONNX."""

import json
import math
from pathlib import Path

import matplotlib.image
import numpy as np
import onnxruntime
import pytest
import torch

import namegen
from namegen import NameGenerator, NamegenError
from namegen.model import decoder, pictures

from support import LADDER, SCHEMES, events_of, made_up, random_generator, run_training

NAMES = made_up(40)
KINDS = {"elf": made_up(20, 0, "lmn", ["el"]), "orc": made_up(20, 0, "gkz", ["uk"])}


def brief(*overrides, names=NAMES):
    return namegen.train(names, None, ["train.steps=2", "train.batch_size=8", *overrides])


@pytest.fixture(scope="module")
def reader():
    return namegen.train(NAMES[:12], "fast", ["train.steps=1", "train.refit_below=0"])


def assert_odds_give_the_score(generator, name, **keys):
    steps = [generator.next_letters(name[:i], **keys) for i in range(len(name) + 1)]
    total = sum(math.log(odds[c]) for odds, c in zip(steps, [*name, ""], strict=True))
    assert total == pytest.approx(generator.score([name], **keys)[0], abs=1e-3)
    assert sum(steps[1].values()) == pytest.approx(1)
    assert list(steps[1].values()) == sorted(steps[1].values(), reverse=True)


def test_the_next_letters_multiply_up_to_the_score(trained, base, reader):
    assert_odds_give_the_score(NameGenerator.load(trained), "kalyn")
    assert_odds_give_the_score(brief("model=gru", names=KINDS), "guk", category="orc")
    assert_odds_give_the_score(base, "ker ys", style="place/france")
    assert_odds_give_the_score(reader, "kalyn")


def test_a_start_is_read_as_typed_names_are():
    generator = random_generator(NAMES)
    assert generator.next_letters("KA") == generator.next_letters("ka")
    with pytest.raises(NamegenError, match='"é" is not a character'):
        generator.next_letters("ké")


def test_attention_has_the_weights_that_each_head_used(monkeypatch):
    generator, used, attention = random_generator(NAMES), [], decoder.attention
    maps = generator.attention("Kaly")

    def spy(q, k, v, *rest):
        used.append((v[0], attention(q, k, v, *rest)[0]))
        return attention(q, k, v, *rest)

    monkeypatch.setattr(decoder, "attention", spy)
    tokens = list(generator.embeddings())
    generator.network(torch.tensor([[tokens.index(c) for c in ["", *"kaly"]]]))
    assert maps.shape == (2, 4, 5, 5)
    for weights, (values, result) in zip(maps, used, strict=True):
        torch.testing.assert_close(torch.from_numpy(weights) @ values, result)


def test_other_models_show_the_parts_that_they_have(base, reader):
    gru = brief("model=gru")
    assert gru.attention("ka").shape == (0, 0, 3, 3)
    assert gru.embeddings()["a"].tolist() == gru.network.char_embedding.weight[1].tolist()
    assert brief("model=attention", names=KINDS).attention("ka", "orc").shape == (1, 1, 3, 3)
    for maps in (reader.attention("ka"), base.attention("ka", "place/france")):
        assert maps.sum(-1) == pytest.approx(np.ones(maps.shape[:3]), abs=1e-5)


def test_inspect_prints_five_letters_for_each_step_and_draws_one_figure(namegen, trained):
    outcome = namegen("inspect", f"checkpoint={trained}", "name=Kalyn", "output=k.png")
    assert [line.split()[0] for line in outcome.lines[1:]] == [
        "(start)",
        "k",
        "ka",
        "kal",
        "kaly",
        "kalyn",
    ]
    likeliest = outcome.lines[3].partition("|")[2].split()[::2]
    expected = list(NameGenerator.load(trained).next_letters("ka"))[:5]
    assert likeliest == [letter or "end" for letter in expected]
    assert matplotlib.image.imread("k.png").std() > 0.1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("name=ka output=k.txt", "must end in one of .png"),
        ("name=ké", "is not a character"),
        ("output=k.png", "name=zane"),
    ],
)
def test_inspect_refuses_what_it_cannot_show(namegen, trained, line, message):
    outcome = namegen("inspect", f"checkpoint={trained}", *line.split())
    assert (outcome.status, message in outcome.err, list(Path().iterdir())) == (2, True, [])


def test_the_figure_has_each_heads_weights_in_its_own_square():
    generator = random_generator(["a$李", "李a"])
    view = generator.view(None)
    panels = pictures._panels(view, "a$李", view.next_letters("a$李"))
    figure = pictures._figure([[panels["attention"]]])
    cells = figure.axes[0].images[0].get_array()
    assert cells[5:9, 10:14].tolist() == generator.attention("a$李")[1, 2].tolist()


def test_the_bigram_logs_its_table(names_file):
    run_training("model=bigram", f"data.path={names_file}", "train.steps=2", "run_dir=run")
    assert set(events_of("run").Tags()["images"]) == {"model/bigram_table", "model/next_letters"}


def test_output_takes_what_would_be_printed(namegen):
    line = ["export", "styles=venue/tavern", "num=3", "seed=0", "format=csv"]
    assert namegen(*line, "output=inns.csv").out == ""
    assert Path("inns.csv").read_text("utf-8-sig") == namegen(*line).out


@pytest.mark.parametrize(
    "model",
    [f"model={name}" for name in LADDER]
    + [f"model=gpt model.num_blocks=1 model.pair_slots=9 position={name}" for name in SCHEMES],
)
def test_onnx_samples_with_the_models_own_odds(namegen, model):
    generator = brief(*model.split(), names=KINDS)
    generator.save("model.pt")
    line = "export checkpoint=model.pt category=orc format=onnx output=model.onnx"
    assert namegen(*line.split()).status == 0

    session, random = onnxruntime.InferenceSession("model.onnx"), np.random.default_rng(0)
    facts = session.get_modelmeta().custom_metadata_map
    alphabet, tokens = json.loads(facts["alphabet"]), [0]
    for _ in range(int(facts["max_length"]) + 1):
        (logits,) = session.run(None, {"tokens": np.array([tokens] * 3)})
        odds = torch.from_numpy(logits[2, -1]).double().softmax(0).numpy()
        ours = generator.next_letters("".join(alphabet[token] for token in tokens), "orc")
        assert np.log(odds) == pytest.approx(np.log([ours[c] for c in alphabet]), abs=1e-4)
        tokens.append(1 + random.choice(len(odds) - 1, p=odds[1:] / odds[1:].sum()))


def test_onnx_says_what_it_leaves_out(namegen, trained, reader):
    export = ["export", "format=onnx", "output=model.onnx"]
    assert "without the run's n-gram" in namegen(*export, f"checkpoint={trained}").err
    assert "output=model.onnx" in namegen(*export[:2], f"checkpoint={trained}").err
    reader.save("reader.pt")
    assert "train.read_below=0" in namegen(*export, "checkpoint=reader.pt").err
