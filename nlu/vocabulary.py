"""The words and phrases in data/vocabulary/language-*.yml."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, product
from pathlib import Path
from typing import Any

from kb.datafiles import DATA, read_yaml
from kb.skos import compile_concepts

Wording = tuple[str, ...]

NUMBER = "#"
START, END = "^", "<end>"
FOLDER = DATA / "vocabulary"
_CONCEPTS = DATA / "concepts.ttl"
_PATHS = FOLDER / "paths.yml"


@dataclass(frozen=True)
class Tables:
    """language-words.yml, which explains each table."""

    shorthand: dict[str, str]
    numbers: dict[str, int]
    ordinals: dict[str, int]
    sound_alikes: dict[str, int]
    hours_in: dict[str, float]
    amounts: dict[str, float]
    times_a_week: dict[str, float]
    days: dict[str, list[int]]
    day_parts: dict[str, list[int]]
    clock_words: dict[str, int]
    terms: dict[str, str]
    sign_languages: dict[str, str]
    languages: dict[str, str]
    topic_edges: list[str]
    topic_joints: list[str]
    not_lists: list[str]


def files() -> list[Path]:
    return [*sorted(FOLDER.glob("language-*.yml")), _CONCEPTS, _PATHS]


@cache
def tables() -> Tables:
    return Tables(**read_yaml(FOLDER / "language-words.yml"))


def subjects() -> list[str]:
    return _entries(read_yaml(FOLDER / "language-subjects.yml")["subjects"])


def concept_names() -> list[str]:
    """Those of the starter map, and jobs of several words.

    They hint at a topic and its extent; a topic need not be one.
    """
    concepts = compile_concepts([_CONCEPTS])
    jobs = [job for names in read_yaml(_PATHS)["jobs"] for job in _entries(names) if " " in job]
    return [name for concept in concepts for name in (concept.label, *concept.aliases)] + jobs


@cache
def phrases(name: str) -> dict[str, list[Wording]]:
    """Each label of `language-{name}.yml`, and every wording that its phrases allow."""
    content: dict[str, Any] = read_yaml(FOLDER / f"language-{name}.yml")
    known = tables()
    columns: dict[str, Iterable[str]] = {
        "day": known.days,
        "day_part": known.day_parts,
        "term": known.terms,
        "language": known.languages,
        "ordinal": known.ordinals,
        "sound_alike": known.sound_alikes,
        "end": (END, ".", "!", "?", ","),
    }
    lists: dict[str, list[Wording]] = {
        column: [(word,) for word in words] for column, words in columns.items()
    }
    for label, text in content["lists"].items():
        lists[label] = list(_wordings(text, lists))
    return {label: list(_wordings(text, lists)) for label, text in content["phrases"].items()}


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


def _wordings(text: str, lists: dict[str, list[Wording]]) -> Iterator[Wording]:
    for entry in _entries(text):
        for parts in product(*(_choices(part, lists) for part in entry.split())):
            yield tuple(chain.from_iterable(parts))


def _choices(part: str, lists: dict[str, list[Wording]]) -> list[Wording]:
    choices: list[Wording] = [()] if part.endswith("?") else []
    for choice in part.removesuffix("?").split("|"):
        named = choice.startswith("$") and choice != "$"
        choices += lists[choice[1:]] if named else [tuple(choice.split("_"))]
    return choices
