# Hydra's usual messages, kept apart from the names on standard output.
defaults:
  - default
  - _self_

handlers:
  console:
    stream: ext://sys.stderr
