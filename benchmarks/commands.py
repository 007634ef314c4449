"""Times each command that needs no remote service, for `benchmarks.interfaces`."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from byway import Byway

COMMANDS = (
    "--help",
    "doctor",
    "parse",
    "chat",
    "search genetics",
    "recommend --learner 1",
    "export resources",
    "export xapi",
    "export dialogues > dialogues.jsonl",
    "export rdf",
    "sparql 'SELECT (COUNT(*) AS ?n) WHERE { ?resource schema:about concept:statistics }'",
    "replay dialogues.jsonl",
    "report",
    "simulate dialogues --learners 10",
    "evaluate taken.csv",
    "import taken.csv --as interactions",
    "import new.csv",
    "study create trial",
    "study open trial",
    "backup backup.tar.gz",
    "restore backup.tar.gz --replace",
    "move-store sqlite:///moved.db",
)
_LEARNERS, _TAKEN_EACH, _NEW = 500, 6, 10


def environment(home: Path, **more: str) -> dict[str, str]:
    settings = {"HOME": str(home), "STARTER": "0", "RATE_LIMIT": "0", **more}
    return {**os.environ, **{f"BYWAY_{name}": value for name, value in settings.items()}}


def time_commands(home: Path) -> None:
    """They run in order, beside `home`, and change it."""
    _write_inputs(home)
    for line in COMMANDS:
        command, _, output = line.partition(" > ")
        started = time.perf_counter()
        with (home.parent / (output or "output")).open("wb") as file:
            done = subprocess.run(
                [sys.executable, "-m", "byway", *shlex.split(command)],
                input=b"free beginner statistics\n",
                stdout=file,
                stderr=subprocess.PIPE,
                env=environment(home),
                cwd=home.parent,
            )
        if done.returncode:
            sys.exit(f"byway {command} failed:\n{done.stderr.decode()}")
        print(f"  byway {command[:40]}: {time.perf_counter() - started:.2f} s")


def _write_inputs(home: Path) -> None:
    with Byway(home, starter=False) as app:
        keys, random = [key for key in app.library.current().keys if "," not in key], Random(0)
    taken = (f"{n},{key}\n" for n in range(_LEARNERS) for key in random.sample(keys, _TAKEN_EACH))
    new = (f"Beekeeping {part}\n" for part in range(_NEW))
    (home.parent / "taken.csv").write_text("".join(["learner,resource\n", *taken]), "utf-8")
    (home.parent / "new.csv").write_text("".join(["title\n", *new]), "utf-8")
