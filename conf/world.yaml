# `namegen world --help` lists the keys and their defaults.
defaults:
  - world_schema
  - _self_
