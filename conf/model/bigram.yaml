# @package _global_
# A table of what follows each character.
model:
  name: bigram
optimizer:
  name: adamw
  lr: 0.01
  momentum: 0.9
  weight_decay: 0
