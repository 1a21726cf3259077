"""`namegen world`."""

import itertools
import os
import secrets
from pathlib import Path

from namegen.cli.generator import open_generator
from namegen.cli.output import notice, with_meanings
from namegen.config.commands import ModelChoice, WorldConfig
from namegen.errors import NamegenError
from namegen.files import atomic_write, shell_command, user_path
from namegen.generator import shared_base
from namegen.lists.examples import read_examples
from namegen.options import SampleOptions
from namegen.styles.style_file import is_style_file, read_style
from namegen.worlds.making import StandIn, make_world
from namegen.worlds.people import People

SHOWN = 4  # Names of each part in the preview.


def run(config: WorldConfig) -> None:
    path = _free_path(config.output)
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
    atomic_write(path, text.encode())
    _preview(path, seed)
    more = shell_command("namegen", "sample", f"style={path}", "part=river")
    notice(f"wrote {path}; for more names: {more}")


def _free_path(output: str | None) -> Path:
    if output is None:
        names = (f"world-{number}.yaml" for number in itertools.count(2))
        return Path(
            next(n for n in itertools.chain(["world.yaml"], names) if not os.path.lexists(n))
        )
    if not is_style_file(output):
        raise NamegenError(f"output={output}: a world is a style file; end its name in .yaml")
    if os.path.lexists(path := user_path(output)):
        raise NamegenError(f"{path}: exists already; give another output, or delete it first")
    return path


def _stand_in(config: WorldConfig) -> StandIn | None:
    """A `style` that is an existing path, and no style file, is a run."""
    style, checkpoint = config.style, config.checkpoint
    if style and user_path(style).exists() and not is_style_file(style):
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
        names = itertools.chain(*shared_base().stream_explained(options))
        print(f"{name:<10}{', '.join(map(with_meanings, names))}")
