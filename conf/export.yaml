# `namegen export --help` lists the keys and their defaults.
defaults:
  - export_schema
  - _self_
