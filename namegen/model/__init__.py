"""The decoder, its position schemes and the n-gram."""

DECODERS = ("book", "gpt")  # The models that are `Transformer`s. The others are on the ladder.
