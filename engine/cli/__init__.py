"""The command line: one module a command, listed in `main`. It is not shipped to the page."""
