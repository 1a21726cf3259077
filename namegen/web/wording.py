"""Errors and notices in the words that the page shows."""

import functools
import re
from collections.abc import Collection, Iterable
from dataclasses import fields

from namegen.errors import Message, NamegenError
from namegen.naming.styles.stock import all_styles
from namegen.options import SampleOptions

_KEYS = [spec.name for spec in fields(SampleOptions)]


def key_at_fault(error: NamegenError, asked: Collection[str]) -> str | None:
    """For a page to show the message beside that key's control."""
    return next((key for key in error.keys if key in asked and key in _KEYS), None)


def details_of(notices: Iterable[str]) -> list[dict[str, str]]:
    return [{"plain": plain_of(notice), "kind": notice.kind} for notice in map(Message.of, notices)]


def plain_of(message: Message) -> str:
    """With titles for ids. Someone who uses the page need not know of the base."""
    text = re.sub(
        r"\b[a-z]+/[a-z-]+", lambda found: _titles().get(found[0], found[0]), message.plain
    )
    return re.sub(r"\bthe base\b", "namegen", text)


@functools.cache
def _titles() -> dict[str, str]:
    return {style.id: f"“{style.title}”" for style in all_styles()}
