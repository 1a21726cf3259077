# torch.optim.Adam with its defaults. Here weight_decay is added to the gradient.
name: adam
_target_: torch.optim.Adam
lr: 0.001
momentum: 0.9  # The first beta.
second_beta: 0.999
weight_decay: 0
