# `namegen styles --help` lists the keys and their defaults.
defaults:
  - styles_schema
  - _self_
