"""Set up `.venv` if need be, train, and print new names. Arguments go to `namegen train`."""

import sys

from environment import ensure, run_module

if __name__ == "__main__":
    ensure(dev=False)
    run_module("namegen", "train", *sys.argv[1:])
