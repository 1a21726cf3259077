# @package _global_
# The pretrained base: one model of many lists, each a category. See docs/base.md.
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
  attention: sparse
  previous_char: true
  pair_slots: 4096
  embedding_std: 0.3
optimizer:
  lr: 0.015
  weight_decay: 0.03
  adamw_ratio: 1
train:
  steps: 12500
  batch_size: 384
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
