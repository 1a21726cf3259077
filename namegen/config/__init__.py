"""From what a user sets to a complete typed config, through Hydra."""
