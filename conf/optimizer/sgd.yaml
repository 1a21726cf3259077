# The book's plain SGD. The models that need another rate have it in conf/rate/.
name: sgd
lr: 0.1
momentum: 0
weight_decay: 0
