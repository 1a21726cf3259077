"""From templates and their slots to finished names."""
