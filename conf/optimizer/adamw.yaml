name: adamw
lr: 0.001
momentum: 0.9
weight_decay: 0.01
