# `namegen inspect --help` lists the keys and their defaults.
defaults:
  - inspect_schema
  - _self_
