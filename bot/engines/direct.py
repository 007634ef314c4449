"""The same pipeline and rules as the Rasa engine, for installations without Rasa."""

from collections.abc import Sequence

from bot.engines import Engine
from bot.engines.project import Project
from bot.engines.rules import ANY
from kb.errors import BywayError
from nlu.parse import Parse
from nlu.pipeline import STEPS, Reading, build_step


class DirectEngine(Engine):
    name = "direct"

    def __init__(self, project: Project) -> None:
        pipeline = project.config.pipeline
        if foreign := [step.name for step in pipeline if step.name not in STEPS]:
            raise BywayError(
                f"config.yml names {foreign[0]}, which the direct engine cannot run. It has: "
                f"{', '.join(STEPS)}. For one of Rasa's components, install Rasa and set "
                "BYWAY_ENGINE=rasa."
            )
        self._steps = [build_step(step.name, step.options, project.examples) for step in pipeline]
        self._rules = {(rule.intent, rule.asking): rule.actions for rule in project.rules}

    def parse_all(self, texts: Sequence[str]) -> list[Parse]:
        readings = [Reading(text) for text in texts]
        for step in self._steps:
            for reading in readings:
                step(reading)
        return [reading.parse for reading in readings]

    def decide(self, intent: str, asking: str | None) -> tuple[str, ...]:
        return self._rules.get((intent, asking)) or self._rules.get((intent, ANY), ())
