# Whichever the model's own file sets up. For the decoder, that is sgd.yaml.
