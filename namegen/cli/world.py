"""`namegen world`."""

import contextlib
import itertools
import secrets
from pathlib import Path

from namegen.cli.opening import is_a_run, open_generator
from namegen.cli.output import notice, with_meanings
from namegen.config.commands import ModelChoice, WorldConfig
from namegen.errors import NamegenError, TooFewNames
from namegen.files import numbered, shell_command, user_path, write_new
from namegen.lists.typed_names import read_examples
from namegen.naming.generator import shared_base
from namegen.naming.scoring.scores import ScoredName
from namegen.naming.styles.style_file import is_style_file, read_style
from namegen.naming.worlds.making import StandIn, make_world
from namegen.naming.worlds.people import People
from namegen.options import SampleOptions

SHOWN = 4  # Names of each part in the preview.


def run(config: WorldConfig) -> None:
    if config.output is not None and not is_style_file(config.output):
        raise NamegenError(
            f"output={config.output}: a world is a style file; end its name in .yaml"
        )
    typed = {key: getattr(config, key) for key in ("examples", "women", "men")}
    people = People(
        **{
            k: read_examples(v, notice, config.data, key=k)
            for k, v in typed.items()
            if v is not None
        }
    )
    sources = [config.examples, config.style, config.checkpoint]
    if sum(source is not None for source in sources) > 1 or not (any(sources) or people.everyone):
        raise NamegenError(
            "give one of examples=, style= and checkpoint=, as in examples=Grishka,Morzug,Ugthar"
        )
    seed = secrets.randbelow(10**6) if config.seed is None else config.seed
    text = make_world(people, _stand_in(config), config.about, seed, notice)
    path = _written(text.encode(), config.output)
    _preview(path, seed)
    more = shell_command("namegen", "sample", f"style={path}", "part=river")
    notice(f"wrote {path}; for more names: {more}")


def _written(content: bytes, output: str | None) -> Path:
    defaults = (Path(f"{name}.yaml") for name in numbered("world"))
    for path in [user_path(output)] if output else defaults:
        if write_new(path, content):
            return path
    raise NamegenError(f"{path}: exists already; give another output, or delete it first")


def _stand_in(config: WorldConfig) -> StandIn | None:
    style, checkpoint = config.style, config.checkpoint
    if style and is_a_run(style):
        style, checkpoint = None, style
    if config.category and not checkpoint:
        raise NamegenError("category is for a run; give checkpoint= too, or leave it out")
    if not (style or checkpoint):
        return None
    options = SampleOptions(style=style, category=config.category)
    return open_generator(ModelChoice(checkpoint=checkpoint), options), options


def _preview(path: Path, seed: int) -> None:
    world = read_style(path, notice)
    print(f"{world.title}: {len(world.roots)} roots\n")
    for index, name in enumerate(world.offers):
        options = SampleOptions(SHOWN, seed=seed // 2 + index, style=str(path), part=name)
        names: list[ScoredName] = []
        with contextlib.suppress(TooFewNames):
            names += itertools.chain.from_iterable(shared_base().stream_explained(options))
        print(f"{name:<10}{', '.join(map(with_meanings, names))}")
