# Whichever the model's own file sets up. For the decoder, that leaves the book's SGD.
