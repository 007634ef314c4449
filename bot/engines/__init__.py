"""Who runs the NLU pipeline and the rules: Rasa, or the direct engine."""

from collections.abc import Sequence
from typing import Protocol

from nlu.parse import Parse


class Engine(Protocol):
    """Safe to call from several threads."""

    name: str

    def parse(self, text: str) -> Parse:
        return self.parse_all([text])[0]

    def parse_all(self, texts: Sequence[str]) -> list[Parse]:
        """Each text on its own merits, but one step of the pipeline at a time."""
        ...

    def decide(self, intent: str, asking: str | None) -> tuple[str, ...]:
        """The actions that the rules give for an intent, while that kind of question is open.

        Empty if no rule applies.
        """
        ...
