"""Characters to token numbers and back."""

from collections.abc import Iterable, Sequence

import numpy as np

BOUNDARY = 0  # One symbol both starts and ends a name. It is no character, so "$" and "." are free.


class Vocabulary:
    """Token 0 is the boundary; token i is `characters[i - 1]`."""

    def __init__(self, characters: str) -> None:
        self.characters = characters
        self._known = frozenset(characters)
        self._code_points = _code_points("\0" + characters)
        self._tokens = np.zeros(int(self._code_points.max()) + 1, dtype=np.int32)
        self._tokens[self._code_points] = np.arange(len(self))

    def __len__(self) -> int:
        return len(self.characters) + 1

    def extended(self, names: Iterable[str]) -> "Vocabulary":
        """A vocabulary that can also spell `names`. Existing tokens keep their numbers."""
        return Vocabulary(self.characters + "".join(sorted(set("".join(names)) - self._known)))

    def spells(self, text: str) -> bool:
        return self._known.issuperset(text)

    def unknown(self, text: str) -> str:
        """The first character of `text` that has no token, or "" if all have one."""
        return next((character for character in text if character not in self._known), "")

    def encode(self, text: str) -> np.ndarray:
        """The tokens of `text`, whose characters must all be known."""
        return self._tokens[_code_points(text)]

    def encode_names(self, names: Sequence[str]) -> np.ndarray:
        """The tokens of all names end to end, each followed by the boundary."""
        return self.encode("\0".join([*names, ""]))

    def decode(self, rows: np.ndarray) -> list[str]:
        """The names in a (names, length) array of tokens, padded with the boundary."""
        code_points = np.ascontiguousarray(self._code_points[rows])
        return code_points.view(f"<U{rows.shape[1]}").ravel().tolist()


def _code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le"), dtype="<u4")
