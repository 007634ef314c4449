"""Byway finds people something worth learning. `Byway` is the Python API."""

from typing import TYPE_CHECKING, Any

from kb.errors import BywayError

if TYPE_CHECKING:
    from byway.app import Byway

__all__ = ["Byway", "BywayError"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `byway --help` does not wait for numpy.
    if name == "Byway":
        from byway.app import Byway

        return Byway
    raise AttributeError(f"module 'byway' has no attribute '{name}'")
