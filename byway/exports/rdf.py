"""`byway export rdf`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from byway.commands.shared import Set, open_app


class Syntax(StrEnum):
    TURTLE = "turtle"
    JSON_LD = "json-ld"


def rdf(
    syntax: Annotated[Syntax, typer.Option("--format", case_sensitive=False)] = Syntax.TURTLE,
    json: Annotated[bool, typer.Option("--json", help="JSON-LD, on one line.")] = False,
    overrides: Set = None,
) -> None:
    """The knowledge map and the resources, as Turtle or JSON-LD."""
    from kb.rdf import describe
    from kb.rdf_syntax import json_ld, turtle

    with open_app(overrides) as app:
        write = json_ld if json or syntax is Syntax.JSON_LD else turtle
        for piece in write(describe(app.library.current())):
            sys.stdout.buffer.write((piece.replace("\n", "") if json else piece).encode())
        sys.stdout.buffer.write(b"\n" if json else b"")
