"""From a file, as people keep it, to clean names. It needs no torch."""
