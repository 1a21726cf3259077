"""From a name to its log-probability and its percentile."""
