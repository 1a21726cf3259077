# `namegen score --help` lists the keys and their defaults.
defaults:
  - score_schema
  - _self_
