# The book's run. Any key can be overridden on the command line: namegen train train.steps=2000
# `namegen train --help` lists the rarer keys too.
defaults:
  - train_schema        # The types and checks, from namegen/training/config.py.
  - _self_
  - data: us_names      # conf/data/
  - model: book         # conf/model/
  - position: learned   # conf/position/
  - optimizer: default  # conf/optimizer/sgd.yaml, unless the model's file names another.
  - optional rate: ${optimizer}_${model}
  - scheduler: none     # conf/scheduler/
  - experiment: default # conf/experiment/: recipes, which set many keys at once.

seed: 0                 # Seeds the weights, the batches and dropout.

train:
  steps: 10000          # Optimizer steps.
  batch_size: 64        # Names in a step.
  schedule: constant    # Or linear or cosine, which take the rate down to zero.
  warmup: 0.0           # The share of the steps in which the rate first rises.
  report_every: 100     # Steps between the training losses in metrics.json.
