"""Drawing names from one `Source`, character by character."""
