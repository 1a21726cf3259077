# @package _global_
# The last character beside the average of all so far.
model:
  name: bow
  n_embd: 32
  n_hidden: 128
optimizer:
  name: adamw
  lr: 0.003
  momentum: 0.9
  weight_decay: 0.01
