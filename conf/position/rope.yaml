# Queries and keys turned by their position.
name: rope
base: 100.0  # Names are short, so even the slowest turn is kept fairly fast.
