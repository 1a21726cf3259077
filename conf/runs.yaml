# `namegen runs --help` lists the keys and their defaults.
defaults:
  - runs_schema
  - _self_
