"""The `namegen` program: dispatch, and errors to messages and exit statuses."""

import errno
import gc
import io
import os
import sys

from namegen.cli.help import command_help, overview
from namegen.config.commands import COMMANDS
from namegen.errors import OUT_OF_MEMORY, NamegenError, TooFewNames, listing
from namegen.files import remedy_for, shell_command

WINDOWS = os.name == "nt"
BAD_INPUT, TOO_FEW, INTERRUPTED = 2, 3, 130


def main(argv: list[str]) -> int:
    """Carry out a command line and return its exit status."""
    try:
        try:
            _dispatch(argv)
        finally:
            sys.stdout.flush()
    except TooFewNames as error:
        return _fail(str(error), TOO_FEW)
    except NamegenError as error:
        return _fail(f"error: {error}{_trusting(argv, error)}", BAD_INPUT)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)
    except MemoryError:
        return _fail(f"error: {OUT_OF_MEMORY}", BAD_INPUT)
    except OSError as error:
        # Python flushes once more at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_a_closed_pipe(error):
            return _fail(f"error: {error}; {remedy_for(error)}", BAD_INPUT)
    return 0


def run() -> None:
    """The installed program's entry point."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # torch's threads spin while they wait, for milliseconds, and beside a busy process that takes
    # the core from the very thread that they wait for. Even GOMP_SPINCOUNT=10000 does, and gains
    # nothing when alone. OpenMP reads this when torch is imported.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # See naming/base/numpy_decoder.py.
    os.environ["MPLBACKEND"] = "agg"  # A notebook hands its commands one that they may not have.
    # Importing torch makes a million objects that all stay; by default the collector keeps
    # walking through them.
    gc.set_threshold(100_000)
    status = main(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def _is_a_closed_pipe(error: OSError) -> bool:
    """Windows raises EINVAL for a closed pipe and for a bad path. Only the path has a filename."""
    is_windows_own = WINDOWS and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_own


def _trusting(argv: list[str], error: NamegenError) -> str:
    """The command again, if all that it lacks is `trust=`."""
    if "trust" not in error.remedies:
        return ""
    others = [word for word in argv if not word.startswith("trust=")]
    return ":\n  " + shell_command("namegen", *others, f"trust={error.remedies['trust']}")


def _dispatch(argv: list[str]) -> None:
    if not argv or argv[0] in ("-h", "--help", "help"):
        print(overview())
    elif argv[0] == "--version":
        from importlib.metadata import version

        print(f"namegen {version('namegen')}")
    elif {"-sc", "--shell-completion"} & set(argv):
        from namegen.cli.completion import complete

        complete(argv)
    elif argv[0] not in COMMANDS:
        raise NamegenError(f'"{argv[0]}" is not a command; start with one of {listing(COMMANDS)}')
    elif {"-h", "--help"} & set(argv):
        print(command_help(COMMANDS[argv[0]]))
    else:
        from namegen.cli.arguments import parse
        from namegen.cli.launch import launch

        launch(parse(COMMANDS[argv[0]], argv[1:]))


def _fail(message: str, status: int) -> int:
    print(f"namegen: {message}", file=sys.stderr)
    return status
