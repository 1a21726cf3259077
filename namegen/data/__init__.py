"""From a file to a clean list of names, and from names to batches. Nothing here needs torch."""
