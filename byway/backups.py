"""A home folder and its learner store as one archive, and back again."""

import json
import os
import shutil
import tarfile
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from gzip import BadGzipFile
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from bot.store import transfer
from bot.store.database import Database, StoreUnavailable
from bot.store.ledger import read_erasures
from byway.app import Byway
from byway.refresh import refresh
from kb import progress
from kb.disk import writing_in
from kb.errors import BywayError
from kb.library import STARTER
from kb.shelf import Shelf

FORMAT = 1
_MANIFEST, _STORE, _SETTINGS = "backup.json", "learners.db", "byway.toml"
_SHELVES = ("catalogue", "questions", "reviews", "model")
_FILES = (
    *(_SETTINGS, "config.yml", "nlu.yml", "rules.yml", "domain.yml", "concepts.ttl"),
    *("questions.csv", "data", "youtube.json"),
)


def back_up(app: Byway, target: Path) -> int:
    """Safe while serving. Gives the number of learners. The file appears whole or not at all."""
    if target.exists():
        raise BywayError(f"{target} already exists. Choose another name.")
    app.world()
    progress.announce("Backing up")
    with (
        TemporaryDirectory(dir=target.parent, prefix=".byway-") as folder,
        writing_in(target.parent),
        NamedTemporaryFile(dir=folder, delete=False) as file,  # only its owner can read it
    ):
        scratch = Path(folder)
        with closing(Database(scratch / _STORE)) as store:
            transfer.copy(app.database, store)
            learners = transfer.population(store)
        (scratch / _MANIFEST).write_text(json.dumps({"format": FORMAT, "made": time.time()}))
        with tarfile.open(fileobj=file, mode="w:gz", compresslevel=1, dereference=True) as archive:
            for path in (scratch / _MANIFEST, scratch / _STORE, *_present(app.home, _FILES)):
                archive.add(path, path.name)
            for shelf in _shelves(app.home, app):
                with shelf.lock:
                    for edition in shelf.editions():
                        archive.add(shelf.folder / edition, f"{shelf.folder.name}/{edition}")
        file.flush()
        os.fsync(file.fileno())
        file.close()
        Path(file.name).rename(target)
    return learners


def restore(open_app: Callable[[], Byway], source: Path, replace: bool) -> int:
    """Gives the number of learners. The home's own byway.toml stays, if it has one."""
    with open_app() as first, TemporaryDirectory(dir=first.home, prefix=".restore-") as folder:
        unpacked = _unpack(source, Path(folder))
        if (unpacked / _SETTINGS).exists() and not (first.home / _SETTINGS).exists():
            shutil.copy(unpacked / _SETTINGS, first.home)
        with open_app() as app:
            learners = _restore_store(app, unpacked / _STORE, replace)
            _restore_files(app, unpacked)
    with open_app() as app:
        refresh(app)  # so that no shared model remembers those who were erased
    return learners


def _unpack(source: Path, folder: Path) -> Path:
    progress.announce("Unpacking the backup")
    try:
        with writing_in(folder.parent), tarfile.open(source, "r:gz") as archive:
            first = archive.next()
            if not first or first.name != _MANIFEST:
                raise tarfile.TarError(f"it does not start with {_MANIFEST}")
            archive.extractall(folder, filter="data")
            while archive.fileobj.read(1 << 20):  # gzip checks its sum only at the very end
                pass
        version = json.loads((folder / _MANIFEST).read_text())["format"]
    except FileNotFoundError:
        raise BywayError(f"There is no file {source}.") from None
    except (tarfile.TarError, EOFError, ValueError, KeyError, BadGzipFile, zlib.error) as error:
        raise BywayError(f"{source} is not a whole Byway backup: {error}.") from None
    if version > FORMAT:
        raise BywayError(f"{source} is from a newer Byway. Upgrade Byway.")
    if not (folder / _STORE).exists():
        raise BywayError(f"{source} is not a whole Byway backup: it has no {_STORE}.")
    return folder


def _restore_store(app: Byway, saved: Path, replace: bool) -> int:
    forget, held, catalogues = read_erasures(app.ledger), 0, _imported(app)
    try:
        held = transfer.population(app.database)
        noted = transfer.erased(app.database)
        forget = dict(sorted([*forget.items(), *noted.items()]))
    except StoreUnavailable:
        if not replace or app.settings.database_url:
            raise
        app.close()
        app.__dict__.pop("database", None)
        for path in app.home.glob(f"{_STORE}*"):  # damaged, and about to be replaced
            path.unlink()
    if (held or catalogues) and not replace:
        raise BywayError(
            f"{app.home} is in use: it holds {held:,} learners and {catalogues:,} imported "
            "resources, which a restore would overwrite. Add --replace to go ahead, or set "
            "BYWAY_HOME to a new folder."
        )
    with closing(Database(saved)) as store:
        transfer.copy(store, app.database, forget)
    app.database.compact()
    return transfer.population(app.database)


def _imported(app: Byway) -> int:
    with suppress(BywayError):
        if app.library.shelf.latest():
            return sum(not key.startswith(f"{STARTER}/") for key in app.library.current().keys)
    return 0


def _restore_files(app: Byway, unpacked: Path) -> None:
    for path in _present(unpacked, [name for name in _FILES if name != _SETTINGS]):
        shutil.rmtree(app.home / path.name, ignore_errors=True)
        path.replace(app.home / path.name)
    for saved, shelf in zip(_shelves(unpacked, app), _shelves(app.home, app), strict=True):
        with shelf.lock:
            outdated = shelf.editions()
            for edition in saved.editions():
                with shelf.publish(edition.partition("-")[2]) as draft:
                    for path in (saved.folder / edition).iterdir():
                        path.rename(draft / path.name)
            for edition in set(outdated).intersection(shelf.editions()):
                shelf.discard(edition)


def _shelves(home: Path, app: Byway) -> Iterator[Shelf[Path]]:
    return (Shelf(home / name, Path, app.settings.snapshots_kept) for name in _SHELVES)


def _present(folder: Path, names: Sequence[str]) -> list[Path]:
    return [folder / name for name in names if (folder / name).exists()]
