"""How well, and how fast, messages are understood.

    python -m benchmarks.nlu [--cold]

No test set here is trained or tuned on, and none of their messages is printed.
"""

import argparse
import json
import os
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.public import PUBLIC
from bot.engines.direct import DirectEngine
from bot.engines.project import Project
from kb.access import Need
from kb.cache import cache_folder
from kb.encoder import default_encoder
from kb.resource import Format, Level
from nlu import classifier, labels
from nlu.examples import Example, read_examples
from nlu.parse import Clause, Facet, Lift, Parse, Slots
from nlu.public import as_json, public_intent, public_slots
from nlu.words import default_preprocessor, key

HELD_OUT = Path(__file__).parent / "data" / "messages.yml"
SHARED = PUBLIC / "nlu"
ASKS_BELOW = 0.4


@dataclass(frozen=True)
class Case:
    """A message, and what `byway parse` should print for it."""

    text: str
    intent: str
    slots: dict[str, Any]


def expected(example: Example) -> Case:
    def spans(*names: str) -> list[tuple[str, str, str]]:
        return [
            (span.label, example.text[span.start : span.end].lower(), span.value or "")
            for span in example.spans
            if span.label in names and (example.intent != "lift" or span.label in labels.SUBJECTS)
        ]

    waives_need = example.intent == "lift" and any(s.label in labels.NEEDS for s in example.spans)
    slots = Slots(
        topics=tuple(words for _, words, _ in spans("topic")),
        exclude_topics=tuple(words for _, words, _ in spans("not_topic")),
        provider=next((words for _, words, _ in spans("provider")), None),
        level=next((Level(label) for label, _, _ in spans(*labels.LEVELS)), None),
        max_hours=next((float(value) for _, _, value in spans("hours")), None),
        free=bool(spans("free")),
        formats=tuple(Format(label) for label, _, _ in spans(*labels.FORMATS)),
        exclude_formats=tuple(Format(label[3:]) for label, _, _ in spans(*labels.REFUSED_FORMATS)),
        language=next((value for _, _, value in spans("language")), None),
        needs=tuple(Need(label) for label, _, _ in spans(*labels.NEEDS)),
        lifts=(Lift(Facet.ACCESS),) * waives_need,
        refs=tuple(int(value) for _, _, value in spans("ref")),
    )
    intent = public_intent(Clause(example.text, example.intent, slots=slots))
    return Case(example.text, intent, public_slots(slots))


def facts(slots: dict[str, Any]) -> set[tuple[str, Any]]:
    """Each value of each slot, to be matched exactly."""
    return {
        (name, round(value, 2) if isinstance(value, float) else value)
        for name, values in slots.items()
        for value in (values if isinstance(values, list) else [values])
    }


def score(cases: Sequence[Case], parses: Sequence[Parse]) -> dict[str, str]:
    count: Counter[str] = Counter()
    for case, parse in zip(cases, parses, strict=True):
        printed = as_json(parse)
        wanted, found = facts(case.slots), facts(printed["slots"])
        stated = set(case.slots.get("needs", ()))
        recorded = {need for clause in parse.clauses for need in clause.slots.needs}
        count.update(
            right=int(printed["intent"] == case.intent),
            agreed=len(wanted & found),
            facts=len(wanted) + len(found),
            stated=len(stated),
            caught=len(stated & recorded),
            needless=int(not stated),
            invented=int(bool(recorded) and not stated),
            unsure=int(parse.main.confidence < ASKS_BELOW),
        )
    return {
        "Intent accuracy": share(count["right"], len(cases)),
        "Slot F1": f"{2 * count['agreed'] / count['facts']:.3f}",
        "Needs caught": share(count["caught"], count["stated"]),
        "Other messages given a need": share(count["invented"], count["needless"]),
        f"Confidence under {ASKS_BELOW}": share(count["unsure"], len(cases)),
    }


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})"


def held_out(examples: Sequence[Example], parse: Callable[[str], Parse]) -> dict[str, str]:
    parses = [parse(example.text) for example in examples]
    exact = sum(a.intent == b.main.intent for a, b in zip(examples, parses, strict=True))
    figures = score([expected(example) for example in examples], parses)
    return figures | {"Accuracy over all the bot's intents": share(exact, len(examples))}


def hwu64() -> dict[str, str]:
    """The intent classifier alone, trained on ten examples of each of 64 other intents."""

    def split(name: str) -> tuple[list[classifier.Message], list[str]]:
        folder = SHARED / "hwu64" / name
        texts = (folder / "seq.in").read_text("utf-8").splitlines()
        messages = [
            classifier.Message(vector, [key(word) for word in default_preprocessor().words(text)])
            for text, vector in zip(texts, default_encoder().encode(texts), strict=True)
        ]
        return messages, (folder / "label").read_text("utf-8").splitlines()

    model = classifier.Classifier(classifier.train(*split("train_10")))
    messages, intents = split("test")
    chosen = [model.intents[model.scores(message).argmax()] for message in messages]
    return {"Intent accuracy": share(sum(map(str.__eq__, chosen, intents)), len(intents))}


def speed(texts: Sequence[str], parse: Callable[[str], Parse]) -> dict[str, str]:
    def times(work: Callable[[str], object], inputs: Sequence[str]) -> list[float]:
        starts = [(time.perf_counter(), work(text), time.perf_counter()) for text in inputs]
        return sorted(1000 * (end - start) for start, _, end in starts)

    parses, passes = times(parse, texts), times(default_encoder().pieces, texts)
    median = statistics.median(parses)
    ratio = median / statistics.median(passes)
    return {
        "Parse, median": f"{median:.2f} ms ({ratio:.1f} bare encoder passes)",
        "Parse, 99th percentile": f"{parses[len(parses) * 99 // 100]:.2f} ms",
        "Parse, 4,096 characters": f"{times(parse, [' '.join(texts)[:4096]])[0]:.0f} ms",
    }


def cold_training(project: Project) -> dict[str, str]:
    with TemporaryDirectory() as empty:
        Path(empty, "encoder").symlink_to(cache_folder() / "encoder")
        os.environ["BYWAY_CACHE"] = empty
        wall, cpu = time.perf_counter(), time.process_time()
        DirectEngine(project)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return {f"{len(project.examples):,} examples": f"{wall:.1f} s ({cpu:.1f} s of CPU)"}


def report(title: str, figures: dict[str, str]) -> None:
    print(title, *(f"  {name:<38}{value}" for name, value in figures.items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Byway's language understanding.")
    parser.add_argument("--cold", action="store_true", help="also time training from nothing")
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        project = Project.load(Path(home))
    parse = DirectEngine(project).parse
    trained = {example.text.lower() for example in project.examples}
    examples = read_examples([HELD_OUT])
    report("Held-out messages", held_out(examples, parse))
    novel = [example for example in examples if example.text.lower() not in trained]
    report("Of those, the ones that no training example equals", held_out(novel, parse))
    if SHARED.is_dir():
        rows = map(json.loads, (SHARED / "messages.jsonl").read_text("utf-8").splitlines())
        cases = [Case(row["text"], row["intent"], row["slots"]) for row in rows]
        report("messages.jsonl", score(cases, [parse(case.text) for case in cases]))
        strays = (SHARED / "out_of_scope" / "seq.in").read_text("utf-8").splitlines()
        declined = sum(as_json(parse(text))["intent"] == "out_of_scope" for text in strays)
        report("CLINC150 out of scope", {"Declined": share(declined, len(strays))})
        report("HWU64, 10-shot", hwu64())
    else:
        print("Skipping the public sets: the data in ../shared is not here.", file=sys.stderr)
    report("Speed", speed([example.text for example in examples], parse))
    if options.cold:
        report("Training", cold_training(project))


if __name__ == "__main__":
    main()
