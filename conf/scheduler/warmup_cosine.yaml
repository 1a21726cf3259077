# The rate rises for 100 steps, and then falls along a cosine over train.steps.
_target_: torch.optim.lr_scheduler.SequentialLR
milestones: [100]
schedulers:
  - _target_: torch.optim.lr_scheduler.LinearLR
    start_factor: 0.01
    total_iters: ${...milestones.0}
  - _target_: torch.optim.lr_scheduler.CosineAnnealingLR
    T_max: ${train.steps}
