"""The ready-made styles: the catalogue, and the base that speaks them. They need no torch."""
