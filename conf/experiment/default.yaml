# @package _global_
# The book's model and optimizer, with repeats merged and a tenth of the names held out.
experiment: null
