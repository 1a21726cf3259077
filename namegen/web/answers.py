"""Answering requests for names, scores and worlds."""

import os
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from namegen.config.overrides import as_typed
from namegen.files import shell_command
from namegen.lists.typed_names import read_examples, typed_names
from namegen.naming.styles.style_file import read_style, style_files_in
from namegen.naming.worlds.making import make_world
from namegen.naming.worlds.people import People
from namegen.options import SampleOptions
from namegen.web import shelf
from namegen.web.bodies import NamesFrom, NewWorld, Score
from namegen.web.controls import controls_for
from namegen.web.drawing import Drawing
from namegen.web.like_favourites import like_favourites
from namegen.web.wording import details_of, key_at_fault


def sample(drawing: Drawing, asked: NamesFrom, dropped: threading.Event) -> dict[str, Any]:
    if getattr(asked, "favourites", False):
        return like_favourites(drawing, asked, dropped)
    generator, options, folder, idle = opened = drawing.open(asked)
    notices: list[str] = []
    names, too_few = drawing.draw(opened, notices.append, dropped)
    keys = asked.model_fields_set
    problem = {"message": str(too_few), "key": key_at_fault(too_few, keys)} if too_few else None
    world = read_style(Path(options.style or ""), print) if asked.world else None
    return {
        "names": [entry.as_json() for entry in names],
        "problem": problem,
        "notices": notices,
        "details": details_of(notices),
        "idle": idle,
        "categories": generator.categories if folder else [],
        "parts": world.offers if world else [],
        "command": _command(options, folder),
    } | controls_for(generator.grammar(options), options, [entry.name for entry in names])


def score(drawing: Drawing, asked: Score) -> dict[str, Any]:
    opened, name = drawing.open(asked), asked.name
    grammar = opened.generator.grammar(opened.options)
    letters = [{"letter": c, "probability": p} for c, p in grammar.letters(name)]
    parts = [part.as_json() for part in grammar.parts(name)]
    return grammar.assess([name], None)[0].as_json() | {"letters": letters, "parts": parts}


def new_world(drawing: Drawing, asked: NewWorld) -> str:
    """Returns its id."""
    generator, options, _, _ = drawing.open(asked)
    is_typed = options.examples and not (options.style or options.template)
    people = People(read_examples(options.examples) if is_typed else ())
    stand_in = None if is_typed else (generator, replace(options, about=None))
    with drawing.turn():
        text = make_world(people, stand_in, options.about, options.seed or 0, lambda _: None)
    return shelf.keep_world(text)


def _command(options: SampleOptions, folder: Path | None) -> str | None:
    """For any folder. None if the command line would need a file for the same."""
    if options.blocklist:
        return None
    usual = vars(SampleOptions())
    given = {key: value for key, value in vars(options).items() if value != usual[key]}
    given = ({"checkpoint": os.path.abspath(folder)} if folder else {}) | given
    given.pop("blocklist", None)
    for key in given.keys() & {"examples", "avoid"}:
        names = read_examples(given[key], key=key)
        given[key] = ",".join(names) + ("," if len(names) < 2 else "")
        if typed_names(given[key]) != names:
            return None
    for key in given.keys() & {"style", "category", "template"}:
        for file in set(style_files_in(given[key])):
            given[key] = given[key].replace(file, os.path.abspath(file))
    typed = (as_typed(*item) for item in given.items())
    return shell_command("namegen", "sample", *typed, anywhere=True)
