"""What goes wrong, in the program's own words."""


class Error(Exception):
    """Bad data or a failure, a connected model's included."""


class UsageError(Error, ValueError):
    """The request itself is wrong: an unknown model, option or setting."""
