"""From whatever a user gives to a `Style`, and from that to its templates."""
