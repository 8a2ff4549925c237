"""Spider Solitaire: everything that decides anything, with no I/O, clock or randomness."""
