# Muon for the blocks' matrices, AdamW for the rest. It does best with a falling schedule.
name: muon
_target_: namegen.training.muon.Muon
lr: 0.03
momentum: 0.9
second_beta: 0.99
weight_decay: 0.05
