name: adamw
_target_: torch.optim.AdamW
lr: 0.001
momentum: 0.9  # The first beta.
second_beta: 0.99
weight_decay: 0.01
