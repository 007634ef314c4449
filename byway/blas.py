"""Holds numpy's matrix products to one thread while a call of the Python API runs.

A turn's products are small. On a busy machine more threads only spin, and make it several times
slower. The commands set this for their whole process; a program that embeds Byway keeps its own
setting between calls.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

_lock = threading.Lock()
_limit = ExitStack()
_calls = 0


@contextmanager
def one_thread() -> Iterator[None]:
    global _calls
    with _lock:  # the setting is the process's, so the last of several calls restores it
        if not _calls:
            _limit.enter_context(_libraries().limit(limits=1))
        _calls += 1
    try:
        yield
    finally:
        with _lock:
            _calls -= 1
            if not _calls:
                _limit.close()


@cache
def _libraries() -> Any:
    import numpy  # noqa: F401 (only what is loaded is found)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
