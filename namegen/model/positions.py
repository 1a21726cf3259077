"""Position schemes: the ways of telling attention, which by itself ignores order, what is where.

To add one, subclass `Position` here with a `name` and add `conf/position/<name>.yaml`. That file's
other keys reach the constructor as keyword arguments.
"""

import inspect
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from namegen.errors import NamegenError, listing


class Position(nn.Module):
    """No positions at all. A scheme overrides one of the three places where order can enter."""

    name = "none"
    bounded = False  # Whether a table limits how long a sequence may be.

    def __init__(self, n_embd: int, block_size: int, num_heads: int) -> None:
        super().__init__()

    def forward(self, x: Tensor, positions: Tensor) -> Tensor:
        """At the input: the embeddings (B, T, C) of tokens at `positions` (B, T)."""
        return x

    def rotate(self, qkv: Tensor, positions: Tensor) -> Tensor:
        """In attention: the queries, keys and values (B, T, 3, heads, C / heads)."""
        return qkv

    def bias(self, distance: Tensor) -> Tensor | None:
        """On the attention scores: (..., heads) from the query's position minus the key's."""
        return None


class Learned(Position):
    """The book's: one trained vector per position, added to the input."""

    name = "learned"
    bounded = True

    def __init__(self, n_embd: int, block_size: int, num_heads: int) -> None:
        super().__init__(n_embd, block_size, num_heads)
        self.weight = nn.Parameter(torch.randn(block_size, n_embd))

    def forward(self, x: Tensor, positions: Tensor) -> Tensor:
        return x + nn.functional.embedding(positions, self.weight)


class Sinusoidal(Position):
    """Fixed sines and cosines of the position, added to the input."""

    name = "sinusoidal"

    def __init__(self, n_embd: int, block_size: int, num_heads: int, *, base: float) -> None:
        super().__init__(n_embd, block_size, num_heads)
        self.base = _at_least_one("base", base)

    def forward(self, x: Tensor, positions: Tensor) -> Tensor:
        return x + sinusoids(positions, x.shape[-1], self.base)


class Relative(Position):
    """A trained bias on each head's attention scores, by the distance from key to query."""

    name = "relative"

    def __init__(self, n_embd: int, block_size: int, num_heads: int, *, max_distance: int) -> None:
        super().__init__(n_embd, block_size, num_heads)
        self.max_distance = int(_at_least_one("max_distance", max_distance))
        self.weight = nn.Parameter(torch.randn(2 * self.max_distance + 1, num_heads))

    def bias(self, distance: Tensor) -> Tensor:
        distance = distance.clamp(-self.max_distance, self.max_distance)
        return nn.functional.embedding(distance + self.max_distance, self.weight)


class Rotary(Position):
    """RoPE: queries and keys are turned by their position, so only the distance affects a score."""

    name = "rope"

    def __init__(self, n_embd: int, block_size: int, num_heads: int, *, base: float) -> None:
        super().__init__(n_embd, block_size, num_heads)
        if n_embd // num_heads % 2:
            raise NamegenError(
                "position=rope turns pairs of numbers; "
                f"make model.n_embd a multiple of {2 * num_heads}"
            )
        self.base = _at_least_one("base", base)

    def rotate(self, qkv: Tensor, positions: Tensor) -> Tensor:
        angles = _angles(positions, qkv.shape[-1], self.base)
        angles = torch.stack([angles, angles, 0 * angles], dim=-2)[..., None, :]  # Values stay.
        sin, cos = angles.sin(), angles.cos()
        first, second = qkv.chunk(2, dim=-1)
        return torch.cat([first * cos - second * sin, first * sin + second * cos], dim=-1)


def sinusoids(positions: Tensor, width: int, base: float) -> Tensor:
    """(..., width): entry 2i is sin(position / base^(2i / width)), entry 2i + 1 its cosine.

    Positions need not be whole numbers.
    """
    angles = _angles(positions, width, base)
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(-2)[..., :width]


def _angles(positions: Tensor, width: int, base: float) -> Tensor:
    exponents = torch.arange(0, width, 2, device=positions.device) / width
    return positions[..., None] * base**-exponents


def _at_least_one(option: str, value: object) -> float:
    if not isinstance(value, int | float) or not 1 <= value <= 1e6:
        raise NamegenError(f"position.{option}={value} is out of range; give 1 to 1,000,000")
    return value


def build_position(
    config: Mapping[str, Any], n_embd: int, block_size: int, num_heads: int
) -> Position:
    """The scheme that `config["name"]` names, given the rest of `config` as its options."""
    schemes = {scheme.name: scheme for scheme in Position.__subclasses__()}
    schemes[Position.name] = Position
    options = dict(config)
    name = options.pop("name")
    if not isinstance(name, str) or name not in schemes:
        raise NamegenError(f"position={name} is not known; choose from {listing(schemes)}")
    try:
        return schemes[name](n_embd, block_size, num_heads, **options)
    except TypeError as error:
        arguments = inspect.signature(schemes[name]).parameters.values()
        own = [f"position.{each.name}" for each in arguments if each.kind is each.KEYWORD_ONLY]
        given = listing(f"position.{option}" for option in options)
        raise NamegenError(
            f"position={name} has the wrong options: it takes {listing(own) or 'none'}, "
            f"and was given {given or 'none'}"
        ) from error
