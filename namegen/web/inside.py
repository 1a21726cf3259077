"""What the page shows of a trained model: its loss, and its work on one name."""

import itertools
from typing import Any

from namegen.generator import NameGenerator

LIKELIEST, LONGEST = 8, 40


def inside(generator: NameGenerator, name: str, category: str | None) -> dict[str, Any]:
    metrics, name = generator.metrics, name[:LONGEST]
    likeliest = itertools.islice(generator.next_letters(name, category).items(), LIKELIEST)
    letters = (
        [letter for letter, _ in generator.letters(name, category)][:-1] if name.strip() else []
    )
    return {
        "train_loss": metrics.get("train_loss", []),
        "held_out_loss": metrics.get("val_curve", []),
        "next_letters": [{"letter": letter, "probability": p} for letter, p in likeliest],
        "letters": letters,
        "attention": generator.attention(name, category).round(3).tolist() if letters else [],
    }
