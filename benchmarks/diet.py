"""Intent errors of stock Rasa's default pipeline (DIET, 100 epochs) and of Byway.

    python -m benchmarks.diet [--python PATH] [--examples FILE] [--train-only]

Both learn from the same examples. DIET's training is long, and is kept until they change.
"""

import argparse
import json
import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.public import PUBLIC
from benchmarks.stock_rasa import BOT, RELEASE, environment, run, variables
from bot.engines.direct import DirectEngine
from bot.engines.project import Project
from kb import progress
from kb.cache import cached, digest
from kb.datafiles import DATA
from kb.errors import BywayError
from nlu.examples import Example, read_examples
from nlu.parse import Clause
from nlu.public import public_intent

HELD_OUT = Path(__file__).parent / "data" / "messages.yml"
MESSAGES = PUBLIC / "nlu" / "messages.jsonl"


def trained_diet(python: Path, examples: Path) -> Path:
    content = examples.read_bytes()

    def build(folder: Path) -> None:
        progress.announce("Training DIET")
        shutil.copy(BOT / "config.yml", folder)
        (folder / "nlu.yml").write_bytes(content)
        train = ["-m", "rasa", "train", "nlu", "--nlu", "nlu.yml", "--fixed-model-name", "diet"]
        run([python, *train], folder, variables(folder))
        shutil.rmtree(folder / ".rasa")

    return cached("diet", digest(RELEASE, BOT / "config.yml", content), build)


def diet_intents(python: Path, trained: Path, texts: list[str]) -> list[str]:
    script = BOT / "predict.py"

    def build(folder: Path) -> None:
        (folder / "texts.json").write_text(json.dumps(texts))
        model = trained / "models" / "diet.tar.gz"
        run([python, script, model, "texts.json", "intents.json"], folder, variables(folder))

    folder = cached("diet-intents", digest(trained.name, script, *texts), build)
    return list(json.loads((folder / "intents.json").read_bytes()))


def test_sets() -> dict[str, Sequence[Example]]:
    sets: dict[str, Sequence[Example]] = {HELD_OUT.name: read_examples([HELD_OUT])}
    if MESSAGES.is_file():
        rows = map(json.loads, MESSAGES.read_text("utf-8").splitlines())
        sets[MESSAGES.name] = [Example(row["text"], row["intent"]) for row in rows]
    else:
        print(f"Skipping {MESSAGES.name}: the data in ../shared is not here.", file=sys.stderr)
    return sets


def errors(tests: Sequence[Example], intents: list[str]) -> str:
    """Compares families of intents. Neither side's slots count, since DIET fills none."""

    def family(intent: str) -> str:
        return public_intent(Clause("", intent))

    pairs = zip(tests, intents, strict=True)
    wrong = sum(family(test.intent) != family(intent) for test, intent in pairs)
    return f"{wrong} ({wrong / len(tests):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare Byway's intent errors with DIET's.")
    parser.add_argument("--python", help="a Python 3.10 interpreter")
    parser.add_argument("--examples", type=Path, default=DATA / "nlu.yml", help="to train both on")
    parser.add_argument("--train-only", action="store_true", help="stop once DIET is trained")
    options = parser.parse_args()
    progress.show()
    python = environment(options.python)
    trained = trained_diet(python, options.examples)
    if options.train_only:
        print(f"DIET is trained on the examples in {trained / 'nlu.yml'}.")
        return

    with TemporaryDirectory() as home:
        project = Project.load(Path(home))
    examples = tuple(dict.fromkeys(read_examples([trained / "nlu.yml"])))
    byway = DirectEngine(replace(project, examples=examples))
    print(f"Intent errors after training on {len(examples):,} examples")
    print(f"{'Test set':<20}{'Messages':>9}{'DIET':>15}{'Byway':>15}")
    for name, tests in test_sets().items():
        texts = [test.text for test in tests]
        theirs = errors(tests, diet_intents(python, trained, texts))
        ours = errors(tests, [byway.parse(text).main.intent for text in texts])
        print(f"{name:<20}{len(tests):>9}{theirs:>15}{ours:>15}")


if __name__ == "__main__":
    try:
        main()
    except BywayError as error:
        sys.exit(str(error))
