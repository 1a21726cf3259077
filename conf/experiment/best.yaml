# @package _global_
# The best names: in seconds from a short list, in a minute or two from one like the bundled.
defaults:
  - override /model: gpt
  - override /optimizer: muon_sized

experiment: best
model:
  n_embd: null
  num_blocks: null
  dropout: null
  input_dropout: null
  previous_char: true
  embedding_std: 0.3
train:
  steps: null
  batch_size: null
  neighbours: null
  schedule: linear
  warmup: 0.02
  blend: true
  curate: true
  report_every: 20
  refit_below: 10000
  base_below: 10000
  read_below: 400

# The keys left null, by the number of training names. Sizes in between are interpolated.
sizing:
  names:                  [20,   100,  400,  1600, 8000,  26000, 260000]
  model.n_embd:           [24,   32,   40,   56,   64,    80,    96]
  model.num_blocks:       [1,    2,    2,    2,    3,     3,     4]
  model.dropout:          [0.3,  0.3,  0.25, 0.1,  0.05,  0.05,  0]
  model.input_dropout:    [0.6,  0.55, 0.5,  0.3,  0.22,  0.2,   0.05]
  optimizer.lr:           [0.02, 0.02, 0.02, 0.02, 0.025, 0.025, 0.02]
  optimizer.weight_decay: [2,    2,    1,    0.5,  0.25,  0.2,   0.05]
  train.steps:            [40,   90,   220,  450,  800,   1900,  5000]
  train.batch_size:       [64,   64,   64,   64,   160,   384,   512]
  train.neighbours:       [1,    1,    1,    1,    3,     16,    16]

# The same when it starts from the base. The steps include those that move only the list's vector.
base_sizing:
  names:                  [20,     200,    2000,  10000]
  model.dropout:          [0.05,   0.07,   0.05,  0]
  model.input_dropout:    [0.25,   0.25,   0.15,  0.05]
  optimizer.lr:           [0.0045, 0.0065, 0.006, 0.005]
  optimizer.weight_decay: [0,      0,      0,     0]
  train.vector_steps:     [12,     10,     8,     8]
  train.steps:            [17,     28,     80,    200]
  train.eval_every:       [17,     28,     80,    200]
  train.batch_size:       [64,     64,     96,    160]
  train.neighbours:       [1,      1,      2,     3]
  train.ngram_prior:      [0.06,   0.22,   0.25,  0.25]

# The same when the base reads the list, and only its reader is tuned. A batch is of rows of names.
reading_sizing:
  names:               [3,     25,    400]
  model.dropout:       [0,     0,     0]
  model.input_dropout: [0,     0,     0]
  optimizer.lr:        [0.003, 0.003, 0.003]
  train.steps:         [4,     16,    24]
  train.eval_every:    [4,     16,    24]
  train.batch_size:    [2,     2,     2]
  train.ngram_prior:   [0.04,  0.15,  0.15]
