"""Paths against Illinois's own list of prerequisites: `python -m benchmarks.paths`."""

import csv
import tempfile
from collections import Counter
from collections.abc import Iterable
from functools import partial

from benchmarks.assessment import cpu_seconds
from benchmarks.public import PUBLIC
from byway import Byway
from byway.imports import ImportOptions
from byway.imports.resources import import_files
from recommender.paths import plan, problems
from recommender.profile import Profile
from recommender.recommender import Recommender
from recommender.request import Conditions

CATALOGUES = PUBLIC / "catalogues"
GOALS = ("deep learning", "classical mechanics", "data scientist", "react", "econometrics")


def listed_prerequisites() -> dict[str, set[str]]:
    """The list is flat: it does not tell alternatives or concurrent courses from the rest."""
    with (CATALOGUES / "uiuc-prerequisites.csv").open(newline="", encoding="utf-8") as file:
        return {row[0]: set(filter(None, row[2:])) - {row[0]} for row in list(csv.reader(file))[1:]}


def check(recommender: Recommender, goals: Iterable[str], listed: dict[str, set[str]]) -> None:
    counts: Counter[str] = Counter()
    wrong: set[tuple[str, str]] = set()
    for goal in goals:
        if not (path := plan(recommender, goal, Profile(), Conditions())):
            continue
        courses = (step.pick and recommender.catalogue.find(step.pick.key) for step in path.steps)
        codes = [each.offering.code or "" for each in courses if each and each.offering]
        counts.update(paths=1, steps=len(path.steps), gaps=len(path.steps) - len(codes))
        for place, code in enumerate(codes):
            counts["pairs in order"] += len(listed.get(code, set()).intersection(codes[:place]))
            wrong |= {(code, late) for late in listed.get(code, set()).intersection(codes[place:])}
    mutual = {(code, late) for code, late in wrong if code in listed.get(late, ())}
    print("  " + ", ".join(f"{count:,} {name}" for name, count in counts.items()))
    print(f"  courses before a prerequisite: {len(wrong - mutual)} {sorted(wrong - mutual)}")
    print(f"  pairs that the list has both ways round, so that no order is right: {len(mutual)}")


def cost(app: Byway, goals: Iterable[str]) -> None:
    recommender = app.stock.current()
    for goal in goals:
        path = cpu_seconds(partial(plan, recommender, goal, Profile(), Conditions()), 50)
        search = cpu_seconds(partial(app.search, goal, 5), 50)
        print(f"  {goal}: {1000 * path:.1f} ms, {path / search:.1f} times a search")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Byway(home) as app:
        print("Starter catalogue")
        cost(app, GOALS)
    if not CATALOGUES.is_dir():
        print("Illinois is skipped: the public data in ../shared/data is not here.")
        return
    with tempfile.TemporaryDirectory() as home, Byway(home, starter=False) as app:
        import_files(app, [CATALOGUES / "uiuc_2019_fall.csv"], ImportOptions())
        recommender, listed = app.stock.current(), listed_prerequisites()
        catalogue = recommender.catalogue
        print(f"Illinois, with {len(problems(catalogue))} cycles and dangling prerequisites")
        cost(app, ("cs 446", "phys 486", "machine learning"))
        print("Every course as the goal")
        offerings = (entry.resource.offering for entry in catalogue.entries())
        check(recommender, (each.code for each in offerings if each and each.code), listed)
        print("Every concept as the goal")
        check(recommender, (concept.label for concept in catalogue.knowledge.concepts), listed)


if __name__ == "__main__":
    main()
