"""What the property tests share."""

from hypothesis import settings
from hypothesis import strategies as st

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
"""The same examples on every run."""


def strung(pieces, most=25):
    """Texts made of the pieces, which `|` separates."""
    return st.lists(st.sampled_from(pieces.split("|")), max_size=most).map("".join)
