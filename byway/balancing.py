"""Gives each new connection to the worker that has the fewest.

Left to the kernel, whichever worker wakes first takes a whole burst of connections. A proxy keeps
those open, so that one worker does the work of all. uvicorn is given `Loop` and `Protocol`.
"""

import asyncio
import fcntl
import mmap
import os
import selectors
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import uvloop
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from byway.commands.serve import SHARED_FOLDER

_SEATS = 256
_GLANCE = 0.001
_PATIENCE = 0.05
"""Seconds after which a waiting connection is taken anyway: the other worker may be stuck."""


class Tally:
    """Each worker's open connections plus one, in a file that they all map. 0 is an empty seat."""

    def __init__(self, folder: Path) -> None:
        file = os.open(folder / "connections", os.O_RDWR | os.O_CREAT, 0o600)
        os.ftruncate(file, 4 * _SEATS)
        self._seats = memoryview(mmap.mmap(file, 0)).cast("i")
        self._own = next(seat for seat in range(_SEATS) if _claim(file, seat))

    def note(self, connections: int | None) -> None:
        """None gives up the seat."""
        self._seats[self._own] = 0 if connections is None else connections + 1

    def has_fewest(self) -> bool:
        return self._seats[self._own] <= min(filter(None, self._seats), default=0)


def _claim(file: int, seat: int) -> bool:
    """The lock ends with the process, so a killed worker's successor takes over its seat."""
    with suppress(BlockingIOError, PermissionError):
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, seat)
        return True
    return False


@cache
def _tally() -> Tally:
    return Tally(Path(os.environ[SHARED_FOLDER]))


class Protocol(HttpToolsProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        _tally().note(len(self.connections))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _tally().note(len(self.connections))


class Loop(uvloop.Loop):
    async def create_server(self, protocol_factory: Any, **options: Any) -> Any:  # type: ignore[override]
        options["sock"].listen(options["backlog"])
        return _Door(options["sock"], protocol_factory)


class _Door:
    """Accepts connections. It has as much of `asyncio.Server` as uvicorn uses."""

    def __init__(self, listener: socket.socket, protocol: Callable[[], Protocol]) -> None:
        self._listener, self._protocol = listener, protocol
        self._loop = asyncio.get_running_loop()
        self._queue = selectors.DefaultSelector()
        self._queue.register(listener, selectors.EVENT_READ)
        self._knock = asyncio.Event()
        listener.setblocking(False)
        _tally().note(0)
        self._task = self._loop.create_task(self._attend())

    def close(self) -> None:
        self._task.cancel()
        self._loop.remove_reader(self._listener)

    async def wait_closed(self) -> None:
        _tally().note(None)

    async def _attend(self) -> None:
        while True:
            self._knock.clear()
            self._loop.add_reader(self._listener, self._knock.set)
            await self._knock.wait()
            self._loop.remove_reader(self._listener)
            deadline = self._loop.time() + _PATIENCE
            while self._queue.select(0):
                ours = _tally().has_fewest() or self._loop.time() > deadline
                if not (ours and await self._admit()):
                    await asyncio.sleep(_GLANCE)

    async def _admit(self) -> bool:
        try:
            connection, _ = self._listener.accept()
            await self._loop.connect_accepted_socket(self._protocol, connection)
        except OSError:  # another worker was first, the client has gone, or no file is free
            return False
        return True
