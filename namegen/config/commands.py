"""The commands: what each is for and which keys it takes."""

from collections.abc import Iterator
from dataclasses import Field, dataclass, field, fields, is_dataclass
from typing import Any

from namegen.lists.data_config import DataConfig, FormatConfig
from namegen.options import (
    AVOID,
    BLOCKLIST,
    BORN,
    EXAMPLES,
    SORTS,
    STYLE,
    SYLLABLES,
    SampleOptions,
)
from namegen.settings import MAX_SEED, check_settings, setting
from namegen.targets import ALLOW_CHANGED, TRUST
from namegen.training.config import TrainConfig

PACK_FORMATS = ("json", "csv", "markdown", "tracery")
OUTPUT = "a file to write; unset: standard output"


@dataclass
class ModelChoice:
    checkpoint: str | None = setting(None, "a checkpoint or run folder; unset: the newest run")
    format: str = setting("text", "json gives JSON Lines", choices=("text", "json"))
    device: str = setting("cpu", "auto, cpu, cuda, cuda:N or mps")
    trust: str | None = setting(None, TRUST)
    allow_changed_model: bool = setting(False, ALLOW_CHANGED)


@dataclass
class TypedOptions(SampleOptions):
    """The options as they are typed."""

    blocklist: str | None = setting(None, BLOCKLIST)
    syllables: str | None = setting(None, SYLLABLES)
    born: str | None = setting(None, BORN)
    examples: str | None = setting(None, EXAMPLES)
    avoid: str | None = setting(None, AVOID)
    data: FormatConfig = field(default_factory=FormatConfig)  # For `examples` or `avoid`.


@dataclass
class SampleConfig(TypedOptions, ModelChoice):
    pass


@dataclass
class ExportConfig(TypedOptions):
    num: int = setting(100, "how many names of each style, or of each part", least=1)
    styles: str | None = setting(None, "A,B: each an id, a style file or a run")
    format: str = setting(
        "json",
        "tracery keeps templates as rules; onnx is a checkpoint's network",
        choices=(*PACK_FORMATS, "onnx"),
    )
    checkpoint: str | None = setting(None, "a checkpoint or run folder, in place of styles")
    output: str | None = setting(None, OUTPUT)
    trust: str | None = setting(None, TRUST)
    allow_changed_model: bool = setting(False, ALLOW_CHANGED)


@dataclass
class WorldConfig:
    examples: str | None = setting(None, "a few names of one people: A,B,C or a file")
    women: str | None = setting(None, "names of its women; unset: it invents endings for them")
    men: str | None = setting(None, "names of its men; unset: it invents endings for them")
    style: str | None = setting(None, "a style or a run to stand in for the examples")
    checkpoint: str | None = setting(None, "a checkpoint or run folder to stand in for them")
    category: str | None = setting(None, "one of that run's; unset: all")
    about: str | None = setting(None, "subjects whose words get roots: ice,whaling")
    seed: int | None = setting(None, "set it to get the same world again", least=0, most=MAX_SEED)
    output: str | None = setting(
        None, "the style file to write; unset: world.yaml, or world-2.yaml"
    )
    trust: str | None = setting(None, TRUST)
    allow_changed_model: bool = setting(False, ALLOW_CHANGED)
    data: FormatConfig = field(default_factory=FormatConfig)  # For the files of names.

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass
class ScoreConfig(ModelChoice):
    name: str | None = setting(None, "the name to score")
    input: str | None = setting(None, "any file of names that train reads; - is standard input")
    category: str | None = setting(None, "score as names of this category; unset: of any")
    style: str | None = setting(None, STYLE)
    examples: str | None = setting(None, "score as names like these: A,B,C or a file")
    ngram_weight: float | None = setting(None, "the n-gram's share; unset: as trained")
    sort: str = setting("likelihood", "none keeps the order given", choices=SORTS)
    data: FormatConfig = field(default_factory=FormatConfig)

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass
class EvalConfig(ModelChoice):
    category: str | None = setting(None, "as names of this category; unset: each as of its own")
    style: str | None = setting(None, STYLE)
    ngram_weight: float | None = setting(None, "the n-gram's share; unset: as trained")
    data: DataConfig = field(default_factory=DataConfig)

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass
class RunsConfig:
    path: str | None = setting(None, "the folder to look under; unset: outputs")
    sort: str = setting("newest", "loss puts the best first", choices=("newest", "loss"))
    tag: str | None = setting(None, "only the runs that have this tag, or all of A,B")
    over: str | None = setting(None, "average the runs that differ only in this key, such as seed")
    format: str = setting("text", "json gives JSON Lines", choices=("text", "json", "csv"))

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass
class StylesConfig:
    search: str | None = setting(None, "only the styles that these words describe")
    format: str = setting(
        "text",
        "table adds titles, as a terminal gets; json gives JSON Lines",
        choices=("text", "table", "json"),
    )

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass
class ServeConfig:
    port: int = setting(8765, "the port to listen on; 0: any free one", least=0, most=65535)
    host: str = setting("127.0.0.1", "the address to listen on; others let other machines in")
    open: bool = setting(True, "open the page in a browser")
    trust: str | None = setting(None, TRUST)
    allow_changed_model: bool = setting(False, ALLOW_CHANGED)

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass
class InspectConfig:
    names: bool = setting(False, "print only the distinct names as read, one a line")
    counts: bool = setting(False, "with names: add a tab and the name's count to each line")
    checkpoint: str | None = setting(None, "a checkpoint or run folder to describe instead")
    name: str | None = setting(None, "show what the model expects after each letter of this name")
    category: str | None = setting(None, "with name: as one of this category, or style of the base")
    output: str | None = setting(None, f"{OUTPUT}; with name, a figure as PNG, SVG or PDF")
    trust: str | None = setting(None, TRUST)
    allow_changed_model: bool = setting(False, ALLOW_CHANGED)
    examples: str | None = setting(None, "say how these are read instead: A,B,C or a file")
    format: str = setting("text", "yaml gives the style file of examples", choices=("text", "yaml"))
    data: DataConfig = field(default_factory=DataConfig)


@dataclass(frozen=True)
class Command:
    """`namegen.cli.<name>.run` carries it out, and `conf/<name>.yaml` is its primary config."""

    name: str
    summary: str
    schema: type
    examples: tuple[str, ...]
    groups: tuple[str, ...] = ()

    @property
    def settings(self) -> dict[str, Field[Any]]:
        """Its fields by dotted key."""
        return dict(_settings(self.schema, ""))

    @property
    def plain_settings(self) -> dict[str, Field[Any]]:
        """Without those that are set by choosing from a group."""
        settings = self.settings.items()
        return {key: spec for key, spec in settings if key.removesuffix(".name") not in self.groups}


def _settings(schema: type, prefix: str) -> Iterator[tuple[str, Field[Any]]]:
    for spec in fields(schema):
        if isinstance(spec.type, type) and is_dataclass(spec.type):
            yield from _settings(spec.type, f"{prefix}{spec.name}.")
        elif "doc" in spec.metadata:
            yield prefix + spec.name, spec


COMMANDS = {
    command.name: command
    for command in (
        Command(
            "train",
            "learn from a list of names",
            TrainConfig,
            (
                "train.steps=2000 optimizer.lr=0.05",
                "position=rope",
                "experiment=fast data.path=elves.txt",
                "model=gru",
                "+optimizer._target_=torch.optim.RMSprop +optimizer.alpha=0.9",
                "resume=outputs/RUN train.steps=20000",
                "--multirun optimizer.lr=0.03,0.1,0.3",
            ),
            groups=("experiment", "data", "model", "position", "optimizer", "scheduler"),
        ),
        Command(
            "sample",
            "invent names",
            SampleConfig,
            (
                "examples=Ysmeri,Olvenna,Tessaly",
                "style=place/finland",
                "num=20 prefix=k suffix=lyn max_length=8",
                "checkpoint=outputs/RUN like=Galadriel syllables=3-4 format=json",
                "style=person/irish num=12 cast=true avoid=characters.txt",
                '"template={fantasy/elf-male} of {place/wales}"',
            ),
        ),
        Command(
            "styles",
            "find ready-made styles, which need no training",
            StylesConfig,
            ("search=tavern", '"search=polish surnames"', "format=json"),
        ),
        Command(
            "world",
            "make a language from a few names, with its people, places and gods",
            WorldConfig,
            (
                "examples=Grishka,Morzug,Ugthar,Skarn,Drogga seed=1 output=orcs.yaml",
                "style=place/finland about=ice,whaling",
            ),
        ),
        Command(
            "export",
            "write packs of names for a game, or a network as ONNX",
            ExportConfig,
            (
                "styles=person/irish,venue/tavern num=2000 format=tracery output=names.json",
                "styles=fantasy/dwarf,outputs/RUN num=20 format=markdown",
                "checkpoint=outputs/RUN format=onnx output=model.onnx",
            ),
        ),
        Command(
            "score",
            "rank your own candidates",
            ScoreConfig,
            ("name=zane", "input=candidates.txt sort=percentile"),
        ),
        Command(
            "serve", "do it all on a page in your browser", ServeConfig, ("port=9000", "open=false")
        ),
        Command(
            "inspect",
            "show how a list is read, or look inside a checkpoint",
            InspectConfig,
            (
                "data.path=towns.csv",
                "data.path=towns.csv data.column=Town names=true",
                "checkpoint=outputs/RUN",
                "checkpoint=outputs/RUN name=zane output=zane.png",
            ),
        ),
        Command("runs", "list and compare runs", RunsConfig, ("sort=loss", "over=seed format=csv")),
        Command(
            "eval",
            "measure a model's loss on a list, or on its run's held-out names",
            EvalConfig,
            ("data.path=towns.csv", "checkpoint=outputs/RUN data.path=towns.csv format=json"),
        ),
    )
}
