"""The content-addressed cache that all homes share."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from kb import progress
from kb.folders import damaged_files, remove, staged


def cache_folder() -> Path:
    folder = Path(os.environ.get("BYWAY_CACHE") or user_cache_path("byway")).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(*parts: str | bytes | Path) -> str:
    """A name for these inputs. A path stands for its file's contents."""
    total = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        total.update(hashlib.blake2b(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()


def cached(kind: str, key: str, build: Callable[[Path], object]) -> Path:
    """The cache's folder for `key`. If it is missing or damaged, one process builds it."""
    target = cache_folder() / kind / key
    if not target.exists() or damaged_files(target):
        target.parent.mkdir(exist_ok=True)
        with FileLock(target.with_name(f"{key}.lock")):
            if damaged_files(target):
                progress.announce(f"{target} is damaged. Building it again")
                remove(target)
            if not target.exists():
                with staged(target, target.with_name(f"{key}.draft")) as draft:
                    build(draft)
    return target
