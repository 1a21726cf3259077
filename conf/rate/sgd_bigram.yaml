# @package optimizer
# Each row of the table gets only its own character's small share of the gradient.
lr: 5
