"""`namegen inspect checkpoint=`. It builds no model, so it needs none of the model's code."""

from namegen.cli.output import print_facts, printable
from namegen.config.commands import InspectConfig
from namegen.errors import NamegenError, listing
from namegen.lists.data_config import DataConfig
from namegen.lists.names import examples_of
from namegen.naming.base.checkpoints import open_checkpoint
from namegen.runs.checkpoint import Checkpoint
from namegen.settings import flatten

_TOLD_ELSEWHERE = ("style", "vocab_size", "block_size", "num_categories")


def describe(config: InspectConfig) -> None:
    assert config.checkpoint is not None
    if config.data != DataConfig():
        raise NamegenError("inspect takes a list or a checkpoint; leave out one or the other")
    checkpoint = open_checkpoint(config.checkpoint)
    if not config.names:
        print_facts({label: printable(text) for label, text in _facts(checkpoint).items()})
    elif checkpoint.names:
        print("\n".join(checkpoint.names))
    else:
        raise NamegenError(f"{config.checkpoint}: keeps no list of names; leave out names=true")


def _facts(checkpoint: Checkpoint) -> dict[str, str]:
    names, ngram, characters = checkpoint.names, checkpoint.ngram, checkpoint.vocabulary.characters
    settings = flatten(checkpoint.architecture)
    sizes = [f"{key}={value}" for key, value in settings.items() if key not in _TOLD_ELSEWHERE]
    assert checkpoint.file is not None
    return {
        "path": f"{checkpoint.file} ({checkpoint.file.stat().st_size / 1e6:.2f} MB)",
        "format": str(checkpoint.file_format),
        "model": str(checkpoint.model_name),
        "settings": " ".join(sizes).replace("position.name", "position"),
        "parameters": f"{checkpoint.parameters:,}",
        "step": f"{checkpoint.step:,}",
        "held-out loss": _loss(checkpoint),
        "n-gram": f"order {ngram.order}, weight {checkpoint.ngram_weight:g}" if ngram else "",
        "names": f"{len(names):,}, up to {max(map(len, names))} characters long" if names else "",
        "characters": f"{len(characters):,}: {characters[:60]}{'...' if characters[60:] else ''}",
        "lower-cased": "yes" if checkpoint.lowercase else "no",
        "styles" if checkpoint.styles else "categories": listing(checkpoint.categories, 12),
        "curated": "yes" if checkpoint.curated else "no",
        "training state": "yes, to resume from" if checkpoint.training else "",
        "examples": listing(examples_of(names, 8)),
    }


def _loss(checkpoint: Checkpoint) -> str:
    loss = checkpoint.metrics.get("val_loss")
    if loss is None:
        return (
            "none, as it had learned those names before"
            if checkpoint.metrics.get("val_seen")
            else "not recorded"
        )
    return (
        f"{loss:.3f}{', before it learned those names too' if checkpoint.metrics['refit'] else ''}"
    )
