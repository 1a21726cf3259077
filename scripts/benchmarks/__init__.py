"""The sections of `scripts/benchmark.py`, and the plain baselines that they measure against."""
