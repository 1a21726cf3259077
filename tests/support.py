"""Small lists, models and runs for the tests."""

import io
import itertools
import json
import random
import re
import shlex
import zipfile
from pathlib import Path

import openpyxl
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from namegen.cli.arguments import parse
from namegen.cli.help import group_options
from namegen.config.commands import COMMANDS
from namegen.config.compose import compose, typed_config
from namegen.config.resolving import recipe_for, resolved_config
from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.lists.data_config import DataConfig
from namegen.lists.names import given_names
from namegen.lists.reader import read_names
from namegen.model import DECODERS
from namegen.model.building import new_network
from namegen.model.ngram import Counts
from namegen.naming.generator import NameGenerator
from namegen.runs.checkpoint import Checkpoint
from namegen.training import run
from namegen.training.processes import Processes
from namegen.training.reports import Hooks
from namegen.training.start import settings_of
from namegen.training.trainer import train_model

LADDER = [name for name in group_options("model") if name not in DECODERS]
SCHEMES = group_options("position")
TINY = ["model.n_embd=16", "model.num_blocks=2", "train.batch_size=16", "device=cpu"]
QUICK = [*TINY, "train.pictures=false"]


def made_up(count, seed=0, onsets="b d k l m n r s th v z".split(), endings=("", "n", "lyn")):  # noqa: B008, SIM905
    choose, names = random.Random(seed).choice, {}
    while len(names) < count:
        syllables = [choose(onsets) + choose("aeio") for _ in range(choose((1, 2, 2, 3)))]
        names["".join(syllables) + choose(endings)] = None
    return list(names)


def write_list(path, names):
    path.write_text("".join(f"{name}\n" for name in names), encoding="utf-8")
    return path


def config_of(command, *overrides):
    """The typed config that a command line gives, through the real config files."""
    arguments = parse(COMMANDS[command], list(overrides))
    composed = compose(arguments.command, arguments.prepared()[0], arguments.sources)
    return typed_config(arguments.command, composed, arguments.prepared()[1])


def resolved(*overrides):
    """The config that `namegen train` would train with."""
    _, chosen = parse(COMMANDS["train"], list(overrides)).prepared()
    return resolved_config(config_of("train", *overrides), chosen)


def run_training(*overrides, **callbacks):
    config = resolved(*overrides)
    return run.run_training(config, recipe_for(config), **callbacks)


def position_config(scheme, _cache={}):  # noqa: B006
    if scheme not in _cache:
        _cache[scheme] = config_of("train", f"position={scheme}").position
    return _cache[scheme]


def random_checkpoint(
    names, scheme="learned", ngram_weight=0.0, lowercase=True, attention="plain", **architecture
):
    vocabulary = Vocabulary("").extended(names)
    architecture = {
        "n_embd": 16,
        "vocab_size": len(vocabulary),
        "block_size": max(map(len, names)) + 2,
        "num_blocks": 2,
        "position": position_config(scheme),
        **architecture,
    }
    torch.manual_seed(0)
    weights = new_network(architecture).state_dict()
    if "extras.pair_embedding.weight" in weights:  # It starts at zero, which would hide a slip.
        weights["extras.pair_embedding.weight"].normal_()
    shape = Shape.of({name: name for name in names}, Casing.USUAL if lowercase else Casing.KEPT)
    ngram = Counts(PrefixTree(names, vocabulary)).ngram(3, 0.75)
    return Checkpoint(
        architecture,
        weights,
        vocabulary,
        [],
        names,
        lowercase,
        ngram,
        ngram_weight,
        0,
        attention,
        [shape],
    )


def random_generator(names, **options):
    return NameGenerator(random_checkpoint(names, **options))


def all_strings(characters, longest):
    lengths = range(1, longest + 1)
    return ["".join(s) for n in lengths for s in itertools.product(characters, repeat=n)]


def loss_on(generator, names, **options):
    return -sum(generator.score(names, **options)) / sum(len(name) + 1 for name in names)


def weights_of(path):
    return Checkpoint.load(path).weights


def same_weights(first, second):
    first, second = weights_of(first), weights_of(second)
    return first.keys() == second.keys() and all(torch.equal(first[k], second[k]) for k in first)


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_text())


def events_of(folder):
    return EventAccumulator(str(folder)).Reload()


def curve_of(folder, tag="loss/train"):
    return [(event.step, event.value) for event in events_of(folder).Scalars(tag)]


def read(content, file="list.txt", **options):
    Path(file).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_names(DataConfig(path=file, **options))


def zipped(**files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(edit=lambda book: None, **sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(buffer)
    return buffer.getvalue()


def remedies(error):
    """The overrides that a message offers, each as options for `read`."""
    offers = re.findall(r"""'data\.\w+=(?:'"'"'|[^'])*'|\bdata\.\w+=[^\s;]+""", str(error))
    return [dict([shlex.split(offer)[0].removeprefix("data.").split("=", 1)]) for offer in offers]


def are_clean(names):
    return names and not re.search(r"""["{}\[\]<>|#=]|^'""", "\n".join(names), re.MULTILINE)


def started(*overrides, names=None):
    """The dataset, the sized config and the first checkpoint of a run, with nothing written."""
    config = resolved(*overrides)
    given = given_names(names, config.data) if names else None
    dataset, start = run.new_run(config, recipe_for(config), given, lambda _: None)
    return dataset, settings_of(start), start


def fit(dataset, config, start, best=None, **hooks):
    hooks = Hooks(Processes(torch.device("cpu")), **hooks)
    return train_model(dataset, config, start, recipe_for(config), hooks, best)
