# @package _global_
# A recurrent network with gates.
model:
  name: gru
  n_embd: 32
  n_hidden: 128
optimizer:
  name: adamw
  lr: 0.003
  momentum: 0.9
  weight_decay: 0.1
