"""The command line: the only place that knows Hydra or prints."""
