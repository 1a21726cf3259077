# Pre-norm blocks with an attention output projection, a wider MLP and dropout.
name: gpt
num_blocks: 4
mlp_ratio: 4
dropout: 0.05
input_dropout: 0.1
