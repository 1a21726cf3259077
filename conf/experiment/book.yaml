# @package _global_
# The book's run exactly. The defaults are its model and optimizer; these are its data rules.
experiment: book
data:
  max_length: 9
  merge_repeats: false
  val_fraction: 0
train:
  report_every: 1000
