"""`byway simulate dialogues`"""

from dataclasses import asdict
from typing import Annotated

import typer

from byway.commands.shared import Json, Seed, Set, open_app, print_json


def dialogues(
    learners: Annotated[int, typer.Option(min=1, max=100_000, help="How many in each arm.")] = 200,
    patience: Annotated[int, typer.Option(min=1, max=60, help="Turns before one gives up.")] = 20,
    seed: Seed = 0,
    as_json: Json = False,
    overrides: Set = None,
) -> None:
    """Learners with a hidden target talk to the bot: its questions, a fixed order, and none."""
    from research.dialogues.learners import seekers
    from research.dialogues.simulation import MANNERS, compare, describe, talks

    with open_app(overrides) as app:
        world = app.world()
        drawn = seekers(world.recommender.catalogue, learners, seed)
        had = {each: talks(app.dialogue, world, drawn, patience, each) for each in MANNERS}
    for arm in compare(had, patience, seed):
        if as_json:
            print_json(asdict(arm))
        else:
            print(describe(arm))
    if not as_json:
        print(f"A learner who never sees the target counts as {patience} turns.")
