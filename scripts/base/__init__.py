"""Making the pretrained base: its training table, and the files that ship."""
