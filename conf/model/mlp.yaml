# @package _global_
# The book's MLP over the whole prefix, at the book's sizes.
model:
  name: mlp
  n_embd: 3
  n_hidden: 32
optimizer:
  name: adamw
  lr: 0.01
  momentum: 0.9
  weight_decay: 0.01
