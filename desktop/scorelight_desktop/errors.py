"""The one kind of error that the commands report."""


class UserError(Exception):
    """Something the user can put right. The message says what, and is shown as it is."""
