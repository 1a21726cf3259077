# The book's plain SGD. The models that need another rate have it in conf/rate/.
name: sgd
_target_: torch.optim.SGD
lr: 0.1
momentum: 0.0
weight_decay: 0.0
