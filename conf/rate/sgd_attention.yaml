# @package optimizer
# The book's rate for this model.
lr: 0.01
