"""The settings of `namegen train`: their types and checks. The main values are in `conf/`."""

import os
from collections import defaultdict
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from namegen.errors import NamegenError
from namegen.lists.data_config import DataConfig
from namegen.model import DECODERS
from namegen.settings import (
    MAX_SEED,
    TARGET,
    check_settings,
    conf_file,
    flatten,
    from_flat,
    other_keys,
    setting,
    table,
)
from namegen.targets import ALLOW_CHANGED, TRUST, targets_in

NONE = "none"  # As `init_from`, unless a path is called so.
BUNDLED_LIST = "data/us_names_2022.csv"  # As `conf/data/` names it, wherever it is installed.
OPTIMIZERS = ("sgd", "adam", "adamw", "muon")
OPEN_SECTIONS = ("model", "optimizer", "scheduler")  # With a `_target_`, they take any key.
_BOOK, _SGD, _TRAIN = conf_file("model/book"), conf_file("optimizer/sgd"), conf_file("train")
_LOOP = defaultdict(lambda: None, _TRAIN["train"] or {})


@dataclass
class ModelConfig:
    name: str = setting("book", "choose with model=")
    n_embd: int | None = setting(_BOOK["n_embd"], "width of the embeddings", least=1, most=8192)
    n_hidden: int = setting(
        128, "hidden units of mlp, attention, bow, rnn, gru", least=1, most=8192
    )
    num_blocks: int | None = setting(_BOOK["num_blocks"], "number of blocks", least=1, most=256)
    num_heads: int = setting(_BOOK["num_heads"], "attention heads in each block", least=1)
    mlp_ratio: int = setting(
        _BOOK["mlp_ratio"], "hidden units of the MLP per unit of width", least=1, most=64
    )
    dropout: float | None = setting(_BOOK["dropout"], "dropout inside the blocks", least=0, below=1)
    input_dropout: float | None = setting(
        _BOOK["input_dropout"], "dropout on the embeddings", least=0, below=1
    )
    previous_char: bool = setting(False, "also embed the character before each one")
    pair_slots: int | None = setting(0, "rows for embedding the last two as a pair", least=0)
    reader_blocks: int | None = setting(
        0, "blocks that also read examples, as the base's", least=0, for_the_base=True
    )
    attention: str = setting(
        "sparse",
        "on the CPU, sparse stands in for decoder.attention as long as the two agree",
        choices=("plain", "sparse"),
    )
    embedding_std: float = setting(1.0, "spread of the embeddings at the start", above=0)
    _target_: str | None = setting(None, "a module of your own, with +model.ARGUMENT=VALUE")
    arguments: dict[str, Any] = other_keys()

    @property
    def kind(self) -> str:
        """The model's name, or its class."""
        return self._target_ or self.name

    @classmethod
    def sizes(cls) -> list[str]:
        """The settings that a model's constructor is given, if it names them."""
        return [spec.name for spec in fields(cls) if spec.name not in ("name", TARGET, "arguments")]

    def __post_init__(self) -> None:
        self.name = ModelConfig.name if self._target_ else self.name
        check_settings(self, "model")
        if "." in self.name:
            raise NamegenError(
                f"model.name={self.name:.60} has no class; give it as model._target_"
            )
        if self._target_ and "." not in self._target_:
            raise NamegenError(
                f"model._target_={self._target_:.60} has no module; give MODULE.CLASS"
            )
        if self.kind in DECODERS and self.n_embd and self.n_embd % self.num_heads:
            raise NamegenError(
                f"model.n_embd={self.n_embd} does not divide among "
                f"model.num_heads={self.num_heads}; make it a multiple"
            )


@dataclass
class OptimizerConfig:
    """Each `name` stands for the `_target_` in its file. Any other class has no name."""

    name: str | None = setting(None, "choose with optimizer=", choices=OPTIMIZERS)
    _target_: str | None = setting(None, "any torch optimizer, with +optimizer.ARGUMENT=VALUE")
    lr: float | None = setting(_SGD["lr"], "learning rate at its peak", above=0)
    momentum: float = setting(_SGD["momentum"], "momentum; Adam's first beta", least=0, below=1)
    second_beta: float | None = setting(None, "Adam's; unset: as in its file", least=0, below=1)
    nesterov: bool = setting(False, "sgd only: Nesterov's form of momentum")
    weight_decay: float | None = setting(
        _SGD["weight_decay"], "pulls all weights towards zero", least=0
    )
    adamw_ratio: float = setting(0.5, "muon only: AdamW's rate for the rest, over lr", above=0)
    arguments: dict[str, Any] = other_keys()

    def __post_init__(self) -> None:
        classes = [conf_file(f"optimizer/{name}")[TARGET] for name in OPTIMIZERS]
        if self._target_ is None:
            self.name = self.name or OPTIMIZERS[0]
        elif self._target_ not in classes:
            self.name = None
        check_settings(self, "optimizer")
        if self.name:
            file = conf_file(f"optimizer/{self.name}")
            self._target_ = file[TARGET]
            if self.second_beta is None or file["second_beta"] is None:
                self.second_beta = file["second_beta"]
        if self.nesterov and self.name and (self.name != "sgd" or not self.momentum):
            raise NamegenError(
                "optimizer.nesterov is for SGD with momentum; add optimizer=sgd "
                "optimizer.momentum=0.9, or leave it out",
                "optimizer.nesterov",
            )


@dataclass
class LoopConfig:
    steps: int | None = setting(
        _LOOP["steps"], "optimizer steps; unset: from train.epochs", least=1
    )
    epochs: float | None = setting(None, "passes over the list, if steps is unset", above=0)
    batch_size: int | None = setting(
        _LOOP["batch_size"], "names per step, over all processes", least=1, most=10**6
    )
    neighbours: int | None = setting(
        0, "batch runs of this many alphabetical neighbours; 0: draw at random", least=0
    )
    balance: float | None = setting(
        None, "draw categories by their size to this power; unset: by size", least=0, most=1
    )
    row_length: int | None = setting(
        0,
        "teach the reader alone, on batch_size rows of this many characters; 0: off",
        least=0,
        for_the_base=True,
    )
    precision: int | None = setting(32, "16 computes in bfloat16, for processors that have it")
    schedule: str = setting(
        _LOOP["schedule"], "how the rate falls to zero", choices=("constant", "linear", "cosine")
    )
    warmup: float = setting(
        _LOOP["warmup"], "share of the steps in which the rate rises", least=0, most=1
    )
    hold: float = setting(0.0, "share of the steps before it starts to fall", least=0, below=1)
    grad_clip: float | None = setting(None, "the largest norm of a gradient; unset: any", above=0)
    blend: bool = setting(False, "mix the n-gram into the model's predictions")
    curate: bool = setting(False, "have the run give curated names, not its model's own draws")
    ngram_prior: float | None = setting(
        None,
        "the n-gram's likely share, which a few held-out names move little",
        least=0,
        most=1,
        for_the_base=True,
    )
    max_order: int = setting(7, "the longest n-gram to try", least=1, most=7)
    refit_below: int = setting(
        0, "on lists shorter than this, retrain on all names", least=0, for_the_base=True
    )
    base_below: int = setting(
        0, "on lists shorter than this, start from the base", least=0, for_the_base=True
    )
    read_below: int = setting(
        0, "on lists shorter than this, the base reads it as examples", least=0, for_the_base=True
    )
    vector_steps: int | None = setting(
        None,
        "from the base, the first steps, which move only the list's vector",
        least=0,
        for_the_base=True,
    )
    patience: int | None = setting(
        None, "stop after this many steps without a gain; 0: never; unset: by the list", least=0
    )
    report_every: int = setting(
        _LOOP["report_every"], "steps between the training losses in metrics.json", least=1
    )
    eval_every: int | None = setting(
        None, "steps between evaluating and saving; unset: by the list", least=1
    )
    keep_every: int | None = setting(None, "also keep step_N.pt at these intervals", least=1)
    curve_points: int | None = setting(
        None, "log the held-out loss at least this often; unset: 8, if eval_every is too", least=0
    )
    sample_every: int = setting(2500, "steps between names and pictures in TensorBoard", least=1)
    name_curves: bool | None = setting(
        None, "name a sweep's curves by what varied; unset: unless you name its folder"
    )
    pictures: bool = setting(True, "log pictures, histograms and embeddings to TensorBoard")

    def __post_init__(self) -> None:
        check_settings(self, "train")
        if self.precision not in (None, 16, 32):
            raise NamegenError(f"train.precision={self.precision} is not known; give 32 or 16")


@dataclass
class TrainConfig:
    """A key that is None and has a row in `sizing` is read off that row for the list's size."""

    experiment: str | None = setting(None, "a recipe; unset: the book's, with names held out")
    run_dir: str | None = setting(None, "the run's folder; unset: a new one under outputs/")
    resume: str | None = setting(None, "a run folder to continue")
    init_from: str | None = setting(None, "base, none, or a checkpoint or run folder to fine-tune")
    seed: int = setting(
        _TRAIN["seed"], "seeds the weights, batches and dropout", least=0, most=MAX_SEED
    )
    device: str = setting("auto", "auto, cpu, cuda, cuda:N or mps")
    threads: int | None = setting(None, "CPU threads; unset: by the work", least=1, most=1024)
    trust: str | None = setting(None, TRUST)
    allow_changed_model: bool = setting(False, ALLOW_CHANGED)
    tags: Any = setting(None, "labels for `namegen runs tag=`, as in [a,b]")
    list_hash: str | None = setting(None, "a run records this, to notice if its list changes")
    data: DataConfig = field(default_factory=DataConfig)
    model: ModelConfig = field(default_factory=ModelConfig)
    position: dict[str, Any] = field(default_factory=dict)  # conf/position/ fills it.
    optimizer: OptimizerConfig = field(default_factory=OptimizerConfig)
    scheduler: dict[str, Any] = field(default_factory=dict)  # A `_target_` and its arguments.
    train: LoopConfig = field(default_factory=LoopConfig)
    sizing: dict[str, Any] = table()  # Settings by the list's size.
    base_sizing: dict[str, Any] = table()  # Those that win when it starts from the base.
    reading_sizing: dict[str, Any] = table()  # Those that win when the base reads it as examples.

    def __post_init__(self) -> None:
        check_settings(self)
        if self.tags is not None:
            tags = self.tags if isinstance(self.tags, list) else str(self.tags).split(",")
            self.tags = [str(tag) for tag in tags]
        self.position = self.position or {"name": "learned"}
        if "name" not in self.position:
            raise NamegenError("position has no name; choose a scheme, as in position=rope")
        if self.scheduler and not self.scheduler.get(TARGET) and self.resume is None:
            raise NamegenError(
                f"scheduler.{next(iter(self.scheduler))} needs a scheduler; add scheduler=step, or "
                "a class as in +scheduler._target_=torch.optim.lr_scheduler.StepLR",
                "scheduler",
            )

    @property
    def targets(self) -> list[str]:
        """The classes that it names."""
        return targets_in(self.flat())

    @property
    def fine_tunes(self) -> bool:
        return self.init_from is not None and (self.init_from != NONE or os.path.exists(NONE))

    @property
    def needs_the_generator(self) -> bool:
        """Whether it may start from the base or curates its names, as the plain recipe cannot."""
        train = self.train
        return bool(self.fine_tunes or train.base_below or train.row_length or train.curate)

    def nested(self) -> dict[str, Any]:
        """Every setting, without the tables that sized them."""
        settings = {key: value for key, value in asdict(self).items() if not key.endswith("sizing")}
        for section in ("model", "optimizer"):
            settings[section] |= settings[section].pop("arguments")
        return settings

    def flat(self) -> dict[str, Any]:
        """Every setting under its dotted key."""
        return flatten(self.nested(), levels=1)

    def changed(self, changes: dict[str, Any]) -> "TrainConfig":
        """With these dotted keys set. A new position scheme drops the old one's options."""
        flat = self.flat()
        if changes.get("position.name", self.position["name"]) != self.position["name"]:
            flat = {key: value for key, value in flat.items() if not key.startswith("position.")}
        config = from_flat(TrainConfig, flat | changes)
        return replace(config, **{k: v for k, v in vars(self).items() if k.endswith("sizing")})
