"""The generator: good names for people, from styles, examples, worlds and trained runs."""
