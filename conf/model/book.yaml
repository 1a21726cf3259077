# The decoder of chapter 9: post-norm blocks with no attention output projection.
# Any other model takes from here the sizes that its own file leaves out.
name: book
n_embd: 64          # The width of the embeddings.
num_blocks: 6
num_heads: 4        # Attention heads in each block.
mlp_ratio: 1        # Hidden units of a block's MLP, per unit of width.
dropout: 0.0        # Inside the blocks.
input_dropout: 0.0  # On the embeddings.
