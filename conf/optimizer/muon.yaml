# Muon for the blocks' matrices, AdamW for the rest. It does best with a falling schedule.
name: muon
lr: 0.03
momentum: 0.9
weight_decay: 0.05
