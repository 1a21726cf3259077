"""`namegen.sample` and `namegen.train`: the commands, for a script or a notebook."""

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from namegen.bundled import CONF_DIR
from namegen.errors import NamegenError, quietly
from namegen.files import user_path
from namegen.targets import allowing_changed_model, trusting

if TYPE_CHECKING:
    from namegen.naming.generator import NameGenerator
    from namegen.training.reports import Report


def sample(num: int = 20, **keys: Any) -> list[str]:
    """Names in a `style`, like some `examples`, or from a `template`, with no training.

    The keys are those of `NameGenerator.sample`.
    """
    from namegen.naming.generator import shared_base

    return shared_base().sample(num, **keys)


def train(
    names: Iterable[str] | Mapping[str, Iterable[str]] | str | os.PathLike[str],
    experiment: str | None = "best",
    overrides: Iterable[str] = (),
    run_dir: str | os.PathLike[str] | None = None,
    *,
    on_progress: "Callable[[Report], object] | None" = None,
    on_notice: Callable[[str], None] | None = None,
    cancel: threading.Event | None = None,
) -> "NameGenerator":
    """Learn from a list of names, a mapping from category to names, or the path of a list.

    `experiment` and `overrides` are those of `namegen train`. Nothing is printed, and nothing is
    written unless `run_dir` is given. Setting `cancel` from another thread raises `Cancelled`.
    """
    with quietly():  # Importing torch adds warning filters.
        import torch

        from namegen.config.commands import COMMANDS
        from namegen.config.compose import Sources, compose, typed_config
        from namegen.config.overrides import prepare_all, quote
        from namegen.config.resolving import recipe_for, resolved_config
        from namegen.lists.names import given_names, texts
        from namegen.model.device import choose_device
        from namegen.model.ladder import CharModel
        from namegen.naming.generator import NameGenerator
        from namegen.runs.origin import Origin
        from namegen.training.processes import Processes
        from namegen.training.reports import Hooks
        from namegen.training.run import new_run, run_training
        from namegen.training.start import settings_of
        from namegen.training.trainer import train_model

        torch.optim.SGD([torch.zeros(1)])  # The first optimizer imports more of torch.

    if not isinstance(experiment, str | None):
        raise NamegenError(f'experiment={experiment!r:.60} is not text; give one such as "best"')
    if not all(callable(each) or each is None for each in (on_progress, on_notice)):
        raise NamegenError("on_progress and on_notice take a function of one argument")
    if not isinstance(cancel, threading.Event | None):
        raise NamegenError("cancel takes a threading.Event")
    paths = {
        "run_dir": run_dir,
        "data.path": names if isinstance(names, str | os.PathLike) else None,
    }
    typed = [
        f"{key}={quote(str(user_path(path)))}" for key, path in paths.items() if path is not None
    ]
    own = texts("overrides", overrides)
    typed += own
    prepared, chosen = prepare_all(typed, COMMANDS["train"])
    first, _ = prepare_all([f"experiment={experiment or ''}"], COMMANDS["train"])
    # A class that the caller has defined needs no file in conf/model/.
    models = {
        f"model/{name}": {"name": name}
        for name in CharModel.by_name
        if not (CONF_DIR / "model" / f"{name}.yaml").exists()
    }
    composed = compose(COMMANDS["train"], first + prepared, Sources("train", in_memory=models))
    asked = typed_config(COMMANDS["train"], composed, chosen)
    notify, follow = on_notice or (lambda text: None), on_progress or (lambda report: None)
    with trusting(asked.trust, *asked.targets), allowing_changed_model(asked.allow_changed_model):
        config = resolved_config(asked, chosen)
        given = None if paths["data.path"] is not None else given_names(names, config.data)
        if given is not None and "data.path" in chosen and config.data.path and not config.resume:
            raise NamegenError("both names and data.path are given; leave out data.path")
        if given is not None and config.resume is None:
            config = config.changed({"data.path": None})
        recipe = recipe_for(config)
        if config.run_dir is None:
            dataset, start = new_run(config, recipe, given, notify)
            hooks = Hooks(
                Processes(choose_device(config.device)), follow, notify, cancel or threading.Event()
            )
            return NameGenerator(train_model(dataset, settings_of(start), start, recipe, hooks))
        named = [f"experiment={experiment}"] if experiment and config.resume is None else []
        origin = Origin(names_given=given is not None).changed(named + own)
        result = run_training(
            config, recipe, given, notify=notify, on_progress=follow, cancel=cancel, origin=origin
        )
        return NameGenerator(result.checkpoint)
