# `namegen eval --help` lists the keys and their defaults.
defaults:
  - eval_schema
  - _self_
