# @package _global_
# The pretrained base, in two stages; see docs/base.md. From scratch, the decoder learns many lists,
# each as a category. With init_from=base it stays as it is, and a reader learns to read examples.
defaults:
  - override /model: gpt
  - override /optimizer: muon

experiment: base
data:
  val_fraction: 0.01
model:
  n_embd: 192
  num_blocks: 4
  num_heads: 6
  mlp_ratio: 3
  dropout: 0
  input_dropout: 0
  previous_char: true
  pair_slots: 4096
  reader_blocks: null
  embedding_std: 0.3
optimizer:
  lr: null
  weight_decay: 0.03
  adamw_ratio: 1
train:
  steps: null
  batch_size: null
  row_length: null
  precision: null
  neighbours: 4
  balance: 0.7
  schedule: linear
  warmup: 0.0088
  hold: 0.2
  max_order: 1
  patience: 0
  eval_every: 500
  sample_every: 1000000
  pictures: false

# The first stage.
sizing:
  model.reader_blocks: [0]
  optimizer.lr:        [0.015]
  train.steps:         [12500]
  train.batch_size:    [384]
  train.row_length:    [0]
  train.precision:     [32]

# The second.
base_sizing:
  model.reader_blocks: [3]
  optimizer.lr:        [0.008]
  train.steps:         [13000]
  train.batch_size:    [12]
  train.row_length:    [256]
  train.precision:     [16]
  train.vector_steps:  [0]
