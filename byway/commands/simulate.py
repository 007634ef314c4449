"""`byway simulate`."""

from dataclasses import asdict
from textwrap import fill, indent
from typing import TYPE_CHECKING, Annotated

import typer

from byway.commands.scores import Csv, Plot, check_outputs, save
from byway.commands.shared import Json, Seed, group, pairs, print_json
from byway.commands.simulate_dialogues import dialogues
from kb import progress
from kb.errors import BywayError

if TYPE_CHECKING:
    from research.network.hypotheses import Finding

simulate = group("Try recommenders and dialogues on simulated learners.")


@simulate.command()
def network(
    size: Annotated[
        list[str] | None, typer.Option(help="small, medium or large. Default: all three.")
    ] = None,
    arm: Annotated[
        list[str] | None,
        typer.Option(help="control, rules-only, item-based, user-based or byway. Default: all."),
    ] = None,
    learners: Annotated[int | None, typer.Option(help="In place of the size's own.")] = None,
    weeks: Annotated[int | None, typer.Option(help="After the warm-up. Default: 200.")] = None,
    seeds: Annotated[int, typer.Option(min=2, max=10_000, help="Runs of each arm.")] = 10,
    seed: Seed = 0,
    assume: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change an assumption.")
    ] = None,
    csv: Csv = None,
    plot: Plot = None,
    json: Json = False,
) -> None:
    """Simulate a learning network week by week, and test the paper's four hypotheses."""
    from research.evaluation import tables
    from research.network import assumptions, hypotheses
    from research.network.arms import ARMS

    check_outputs(csv, plot)
    arms = list(dict.fromkeys(name.lower() for name in arm or ARMS))
    if unknown := [name for name in arms if name not in ARMS]:
        raise BywayError(f"There is no arm '{unknown[0]}'. The arms are {', '.join(ARMS)}.")
    given = {"learners": learners, "weeks": weeks}
    changes = {n: v for n, v in given.items() if v is not None} | pairs(assume, "--assume")
    sizes = size or (["large"] if "learners" in changes else list(assumptions.SIZES))
    networks = {name: assumptions.assume(name, changes) for name in map(str.lower, sizes)}
    progress.show()
    scores = []
    for name, assumed in networks.items():
        runs = hypotheses.run(assumed, arms, range(seed, seed + seeds))
        own, findings = list(hypotheses.summarise(name, runs)), hypotheses.judge(runs, assumed)
        scores += own
        if json:
            print_json({"group": name, "assumptions": assumed.model_dump()})
            for value in tables.values(own, "arm"):
                print_json(value)
            for finding in findings:
                print_json({"group": name, **_value(finding)})
        else:
            stated = fill(f"Assumed, as the paper gives no values: {assumed}", 100)
            blocks = tables.text(own, "seeds", "arm"), *map(_worded, findings), stated
            print("\n\n".join(blocks), end="\n\n", flush=True)
    save(scores, csv, plot, "arm")


def _value(finding: "Finding") -> dict[str, object]:
    contrasts = [
        {**asdict(each), "difference": each.difference and each.difference._asdict()}
        for each in finding.contrasts
    ]
    return {**asdict(finding), "contrasts": contrasts}


def _worded(finding: "Finding") -> str:
    from research.evaluation.tables import aligned, shown

    rows = [
        [
            f"{each.arm} less {each.against}",
            each.measure,
            shown(each.difference),
            "" if each.margin is None else f"90% interval, margin {each.margin:.3f}",
        ]
        for each in finding.contrasts
    ]
    heading = f"H{finding.hypothesis}. {finding.claim}: {finding.verdict}"
    return f"{heading}\n{indent(aligned(rows), '  ')}"


simulate.command()(dialogues)
