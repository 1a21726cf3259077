"""`namegen export`: names for a game that has no Python, as pools, dice tables or a grammar."""
