"""The pretrained base: its files, its NumPy step, and the recipes that start from it."""
