"""From the options of a request to its `Rules`: an automaton that steers, and a final check."""
