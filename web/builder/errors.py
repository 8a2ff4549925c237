"""The one kind of failure that the builder expects."""


class BuildError(Exception):
    """Its message names the cause, and is all that the user is shown."""
