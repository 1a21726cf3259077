# Muon as the fast and best recipes use it, with the rate and decay left to their sizing tables.
# Those values would not suit another optimizer, which therefore keeps its own.
defaults:
  - muon
  - _self_

lr: null
weight_decay: null
