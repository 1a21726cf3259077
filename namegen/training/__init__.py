"""The training loop, its optimizers and the run folder."""
