# @package _global_
# The model's own settings, with repeats merged and a tenth of the names held out.
experiment: null
