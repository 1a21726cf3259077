# @package _global_
# The book's single head of attention, at the book's sizes.
model:
  name: attention
  n_embd: 32
  n_hidden: 64
optimizer:
  name: adamw
  lr: 0.003
  momentum: 0.9
  weight_decay: 0.01
