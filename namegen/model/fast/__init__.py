"""The decoder on each distinct prefix once, and the check of that. A reader can skip it."""
