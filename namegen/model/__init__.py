"""The decoder, its position schemes and the n-gram."""
