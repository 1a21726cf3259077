"""How training tells its caller what is going on, and how it is told to stop."""

import contextlib
import signal
import threading
from collections.abc import Iterator


class Observer:
    """Hears about a run. This one says nothing; the command line's prints."""

    def notice(self, text: str) -> None:
        """Something the user should know."""

    def begin(self, label: str, step: int, steps: int) -> None:
        """A loop starts at `step` of `steps`."""

    def advance(self, step: int, loss: float, held_out_loss: float | None) -> None:
        """It has got to `step`, with this recent training loss."""

    def end(self) -> None:
        """It is over, for whatever reason."""


@contextlib.contextmanager
def deferred_interrupts() -> Iterator[threading.Event]:
    """Turn Ctrl-C or SIGTERM into an event, so that the loop stops between steps."""
    asked = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield asked
        return

    def handle(*_: object) -> None:
        asked.set()

    before = {number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield asked
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
