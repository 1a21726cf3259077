# `namegen serve --help` lists the keys and their defaults.
defaults:
  - serve_schema
  - _self_
