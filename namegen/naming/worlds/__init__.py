"""`namegen world`: a language from a few names, written as a style file."""
