# @package _global_
# The book's run exactly. The default model is its decoder; these are its optimizer and data rules.
defaults:
  - override /optimizer: sgd

experiment: book
data:
  max_length: 9
  merge_repeats: false
  val_fraction: 0
train:
  report_every: 1000
