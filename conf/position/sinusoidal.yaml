# Fixed sines and cosines.
name: sinusoidal
base: 10000.0  # The slowest wave takes about 2 pi times this many positions.
