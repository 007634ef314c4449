"""Reads several waiting messages in one go, before their turns.

Running one step for all of them, and then the next, keeps each step's code and weights in the
processor's caches. No result changes: parsing and searching a topic depend on no learner.
"""

from collections.abc import Sequence
from contextlib import suppress

from bot import phrases
from bot.engines import Engine
from bot.state import TOPICS_AT_ONCE
from nlu.parse import Parse
from recommender.recommender import Recommender

_LONGEST = 300
"""A longer message would keep the others waiting."""
_KEPT = 32


class ReadAhead(Engine):
    """An engine that may have a parse ready. Only one thread at a time may call `read`."""

    def __init__(self, engine: Engine) -> None:
        self.name = engine.name
        self._engine = engine
        self._ready: dict[str, Parse] = {}

    def read(self, messages: Sequence[str], recommender: Recommender) -> None:
        short = (message.strip() for message in messages if len(message) <= _LONGEST)
        texts = [phrases.spelled_out(text) for text in short if not text.startswith("/")]
        parses = self._engine.parse_all(texts)
        for unused in list(self._ready)[:-_KEPT]:  # a quiz answer, say, is never parsed
            with suppress(KeyError):  # its turn came just now
                del self._ready[unused]
        self._ready.update(zip(texts, parses, strict=True))
        named = (text for parse in parses for text in parse.main.slots.topics[:TOPICS_AT_ONCE])
        for topic in [recommender.topic(text) for text in named]:
            recommender.retriever.survey(topic)

    def parse_all(self, texts: Sequence[str]) -> list[Parse]:
        ready = {text: self._ready.pop(text, None) for text in texts}
        return [ready[text] or self._engine.parse(text) for text in texts]

    def decide(self, intent: str, asking: str | None) -> tuple[str, ...]:
        return self._engine.decide(intent, asking)
