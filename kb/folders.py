"""Folders that appear whole or not at all, with checksums that show any later damage."""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from kb.disk import writing_in

CHECKSUMS = "checksums.json"
FORMAT = 1
_BLOCK = 1 << 18


class _Seal(msgspec.Struct):
    format: int
    crc32: dict[str, int | None]
    """By each file's path in the folder."""


@contextmanager
def staged(target: Path, draft: Path) -> Iterator[Path]:
    """Build in `draft`, then flush it to disk and rename it. The caller holds a lock on `draft`."""
    shutil.rmtree(draft, ignore_errors=True)
    try:
        with writing_in(target.parent):
            draft.mkdir(parents=True)
            yield draft
            if not (draft / CHECKSUMS).exists():  # a restored folder keeps those it was made with
                _seal(draft)
            for path in [*draft.rglob("*"), draft]:
                _flush(path)
            draft.rename(target)
            _flush(target.parent)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def damaged_files(folder: Path) -> list[str]:
    """Those that are missing or changed. A folder that has no checksums is taken on trust."""
    try:
        sums = msgspec.json.decode((folder / CHECKSUMS).read_bytes(), type=_Seal).crc32
    except FileNotFoundError:
        return []
    except ValueError:
        return [CHECKSUMS]
    return [name for name, stored in sums.items() if _checksum(folder / name) != stored]


def remove(folder: Path) -> None:
    # Renamed first, so that an interrupted deletion leaves no folder with parts missing.
    bin_ = folder.with_name("discarded")
    shutil.rmtree(bin_, ignore_errors=True)
    folder.rename(bin_)
    shutil.rmtree(bin_, ignore_errors=True)


def _seal(folder: Path) -> None:
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    sums = {path.relative_to(folder).as_posix(): _checksum(path) for path in files}
    (folder / CHECKSUMS).write_bytes(msgspec.json.encode(_Seal(FORMAT, sums), order="sorted"))


def _checksum(path: Path) -> int | None:
    total = 0
    try:
        with path.open("rb", buffering=0) as file:
            while block := file.read(_BLOCK):
                total = zlib.crc32(block, total)
    except (FileNotFoundError, ValueError):  # a damaged name may be no path at all
        return None
    return total


def _flush(path: Path) -> None:
    if os.name == "posix":  # Windows cannot sync a folder or a read-only handle
        handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
