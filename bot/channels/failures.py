"""An unexpected failure in words that are safe to log."""

import traceback

from kb.errors import BywayError


def loggable(error: Exception) -> str:
    """Other libraries' errors may quote a message, so only their kind and place are given."""
    if isinstance(error, BywayError):
        return str(error)
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
