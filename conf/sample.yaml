# `namegen sample --help` lists the keys and their defaults.
defaults:
  - sample_schema
  - _self_
