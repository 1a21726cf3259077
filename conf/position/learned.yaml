# The book's: a trained vector for each position.
name: learned
