"""Makes expired and erased text leave the database, and then its files."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import delete, select, update

from bot.reply import encode
from bot.state import decode_state
from bot.store.database import Database, StoreUnavailable
from bot.store.ledger import note_erasures
from bot.store.tables import counters, erasures, learners, link_codes, turns

_DAY = 86_400
_EXPIRE_EVERY = 3600
_BATCH = 500
_SMALL_BYTES = 20_000_000
_REST = 20
"""Compactions take at most one part in this many of the time, however many learners erase."""

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, database: Database, retention_days: float, ledger: Path) -> None:
        self._database = database
        self._ledger = ledger
        self._noted: set[tuple[str, float]] = set()
        self._retention = retention_days * _DAY
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._expire_at = self._compact_at = 0.0
        self._compacted, self._has_expired = 0.0, False
        self._thread = threading.Thread(target=self._watch, name="upkeep", daemon=True)

    def start(self) -> None:
        self._run()
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()
        self._compact_at = 0
        self._run()

    def after_erasure(self) -> None:
        """A small store is compacted before the learner is answered; a large one soon after."""
        path = self._database.path
        if path and path.stat().st_size < _SMALL_BYTES:
            self._run()
        else:
            with _put_off():
                self._erased()

    def expire(self, now: float) -> bool:
        """Drop the text of old turns, and idle learners' conversations. True if there was any."""
        cutoff, found = now - self._retention, False
        old = select(turns.c.id).where(turns.c.at < cutoff, turns.c.reply.is_not(None))
        idle = select(learners.c.id, learners.c.version, learners.c.state)
        idle = idle.where(learners.c.active_at < cutoff).limit(_BATCH)
        while True:
            with self._database.reading() as connection:
                ids = connection.scalars(old.limit(_BATCH)).all()
                accounts = connection.execute(idle).all()
            if not ids and not accounts:
                return found
            found = True
            with self._database.writing() as connection:
                blank = update(turns).values(text=None, reply=None, start=None)
                connection.execute(blank.where(turns.c.id.in_(ids)))
                for learner, version, state in accounts:
                    kept = encode(decode_state(state).expired())
                    connection.execute(
                        update(learners)
                        .filter_by(id=learner, version=version)
                        .values(version=version + 1, dialogue=None, active_at=None, state=kept)
                    )
                connection.execute(delete(counters).where(counters.c.until < now))
                connection.execute(delete(link_codes).where(link_codes.c.expires_at < now))

    def _watch(self) -> None:
        while not self._stopped.wait(5):
            self._run()

    def _run(self) -> None:
        with self._lock, _put_off():
            now, due = time.time(), self._erased()
            if now >= self._expire_at:
                self._has_expired |= self.expire(now)
                self._expire_at = now + min(_EXPIRE_EVERY, self._retention)
            expired = self._has_expired and now - self._compacted > _DAY
            if now >= self._compact_at and (due or expired):
                self._compact(now, due)

    def _erased(self) -> set[tuple[str, float]]:
        """The erasures that await a compaction. The ledger does not wait for it."""
        waiting = select(erasures.c.learner, erasures.c.at).filter_by(compacted=False)
        with self._database.reading() as connection:
            due = {(learner, at) for learner, at in connection.execute(waiting)}
        if fresh := due - self._noted:
            note_erasures(self._ledger, fresh)
        self._noted = due
        return due

    def _compact(self, now: float, due: set[tuple[str, float]]) -> None:
        started = time.monotonic()
        whole = self._database.compact()
        took = time.monotonic() - started
        self._compact_at = now + took * _REST if took > 0.05 else now
        if whole:
            self._compacted, self._has_expired = now, False
            with self._database.writing() as connection:
                for learner, at in due:
                    done = update(erasures).filter_by(learner=learner, at=at)
                    connection.execute(done.values(compacted=True))


@contextmanager
def _put_off() -> Iterator[None]:
    try:
        yield
    except (StoreUnavailable, OSError) as error:
        log.warning("Upkeep will be tried again. %s", error)
