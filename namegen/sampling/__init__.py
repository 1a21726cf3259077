"""Drawing, constraining and scoring names."""
