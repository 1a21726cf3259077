# @package _global_
# A recurrent network.
model:
  name: rnn
  n_embd: 32
  n_hidden: 128
optimizer:
  name: adamw
  lr: 0.001
  momentum: 0.9
  weight_decay: 0.01
