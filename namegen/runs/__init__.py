"""The run folder: its state, lock, origin and checkpoints, and which of those is best."""
