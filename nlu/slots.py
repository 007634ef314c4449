"""The slots of one clause: its labelled phrases as values, read in the light of its intent."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from kb.access import Need
from kb.resource import Format, Level
from nlu import quantities, references, schedule, vocabulary
from nlu.labels import FORMATS, KIND_OF, LEVELS, NEEDS, PROVIDERS, REFUSED_FORMATS, SUBJECTS
from nlu.parse import Cue, Facet, Lift, Slots
from nlu.reading import Passage, Phrase

T = TypeVar("T")

LIFT = "lift"
_QUESTIONS = ("details", "compare", "explain")
_ABOUT_NO_SEARCH = (
    *_QUESTIONS,
    *("barrier", "like", "dislike", "completed", "repeat", "show_profile", "brief", "restart"),
)
"""A price or a format in one of these describes an item, and asks for nothing."""
_ABOUT_NO_ITEM = ("more", "state_needs", "restart", "back", "background", "surprise", "undo")
_SILENT = (
    *("out_of_scope", "forget_me", "privacy", "logging_on", "logging_off", "link_account"),
    *("goodbye", "wait", "frustration", "discouraged"),
)
_FACETS = {
    "level": Facet.LEVEL,
    "time": Facet.LENGTH,
    "free": Facet.PRICE,
    "format": Facet.FORMAT,
    "language": Facet.LANGUAGE,
    "provider": Facet.PROVIDER,
    "need": Facet.ACCESS,
}
_LONGEST_TOPIC = 120
_MOST_VALUES = 20


def read_slots(text: str, passage: Passage, intent: str) -> Slots:
    """`text` is the whole message, of which the passage may be a part."""
    family = intent.partition(".")[0]
    if family in _SILENT:
        return Slots()
    clause = _Clause(text, passage, family)
    needs = clause.stated(*NEEDS)
    levels = [phrase for phrase in clause.kept if phrase.label in LEVELS]
    ref_list = clause.list_name()
    topics = _distinct(topic for topic in clause.quoted("topic") if topic != ref_list)
    known = clause.quoted("known")
    if family == "background":
        topics, known = (), _distinct((*known, *topics))
    timetable = schedule.timetable(passage, clause.stated("schedule"))
    points = family not in _ABOUT_NO_ITEM and not (timetable and family == "find")
    return Slots(
        topics=topics,
        exclude_topics=clause.quoted("not_topic"),
        known=known,
        provider=next(iter(clause.quoted("provider")), None),
        exclude_providers=clause.quoted("not_provider"),
        level=_last(Level(phrase.label) for phrase in levels if not phrase.negated),
        exclude_levels=_distinct(Level(phrase.label) for phrase in levels if phrase.negated),
        max_hours=_last(map(clause.cap, clause.stated("hours"))),
        pace=_last(map(clause.pace, clause.stated("pace"))),
        free=bool(clause.stated("free")),
        formats=_distinct(Format(phrase.label) for phrase in clause.stated(*FORMATS)),
        exclude_formats=_distinct(map(_format, clause.stated(*REFUSED_FORMATS))),
        language=_last(map(clause.language, clause.stated("language"))),
        needs=_distinct(Need(phrase.label) for phrase in needs),
        sign_language=_last(map(clause.sign_language, clause.stated("sign_language"))),
        timetable=timetable,
        lifts=_distinct(clause.lifts()),
        refs=_distinct(references.positions(passage, family == "dislike") if points else ()),
        ref_list=ref_list,
        asked=_distinct(
            Facet(str(cue.value)) for cue in passage.cued("asked") if family in _QUESTIONS
        ),
        cues=frozenset(Cue(str(cue.value)) for cue in passage.cued("cue")),
    )


class _Clause:
    def __init__(self, text: str, passage: Passage, family: str) -> None:
        self._text, self._passage, self._family = text, passage, family
        self._consents = {cue.start for cue in passage.cued("consent")}
        self._waivers = [] if family in _ABOUT_NO_SEARCH else passage.cued("waived")
        self._waived_words = {at for cue in self._waivers for at in range(cue.start, cue.end)}
        phrases = [phrase for phrase in passage.phrases if self._counts(phrase)]
        self._explicit = bool(self._waivers) or any(map(self._is_waived, phrases))
        self._lifted = [phrase for phrase in phrases if self._is_lifted(phrase)]
        self.kept = [phrase for phrase in phrases if not self._is_lifted(phrase)]

    def stated(self, *labels: str) -> list[Phrase]:
        return [phrase for phrase in self.kept if phrase.label in labels and not phrase.negated]

    def quoted(self, label: str) -> tuple[str, ...]:
        return _distinct(map(self._quote, self.stated(label)))

    def cap(self, phrase: Phrase) -> float | None:
        floors = [cue for cue in self._passage.cued("floor") if cue.end == phrase.start]
        negators = self._passage.cued("negator")
        if floors and not any(0 <= floors[0].start - cue.end <= 3 for cue in negators):
            return None
        return quantities.hours(self._passage.words[phrase.start : phrase.end])

    def pace(self, phrase: Phrase) -> float | None:
        return quantities.weekly_hours(self._passage.words[phrase.start : phrase.end])

    def language(self, phrase: Phrase) -> str | None:
        return _last(map(vocabulary.tables().languages.get, self._passage.spelling(phrase)))

    def sign_language(self, phrase: Phrase) -> str | None:
        return _last(map(vocabulary.tables().sign_languages.get, self._passage.spelling(phrase)))

    def list_name(self) -> str | None:
        name = references.list_name(self._passage)
        return self._quote(name) if name and self._family != "back" else None

    def lifts(self) -> Iterator[Lift]:
        for cue in self._waivers:
            facet, _, value = str(cue.value).partition("/")
            yield Lift(Facet(facet), value or None)
        if self._passage.cued("settling") and self.stated("captions", "transcript"):
            yield Lift(Facet.ACCESS, Need.SIGN_LANGUAGE.value)  # "captions will do, then"
        timetable = [phrase for phrase in self._lifted if phrase.label == "schedule"]
        yield from schedule.lifts(self._passage, timetable)
        for phrase in self._lifted:
            if facet_of := _FACETS.get(KIND_OF[phrase.label]):
                yield Lift(facet_of, self._value(phrase))

    def _counts(self, phrase: Phrase) -> bool:
        if phrase.label in ("ref", "pace"):
            return True
        if phrase.start in self._waived_words:  # "money's no object" is not about money
            return phrase.label in SUBJECTS and self._family != LIFT
        if phrase.label in SUBJECTS:
            return True
        if self._family not in _ABOUT_NO_SEARCH:
            return True
        # "Does 2 have captions?" states no need, but "I'm deaf, does 2 have captions?" does.
        own = any(-2 <= phrase.start - cue.end <= 1 for cue in self._passage.cued("self"))
        return own and phrase.label in NEEDS and not phrase.waived

    def _is_waived(self, phrase: Phrase) -> bool:
        if phrase.waived or phrase.end not in self._consents:
            return phrase.waived
        # "Statistics, videos are fine" allows videos. It does not ask for them.
        searches = any(one.label == "topic" for one in self._passage.phrases)
        return self._family == LIFT or (searches and phrase.label in FORMATS)

    def _is_lifted(self, phrase: Phrase) -> bool:
        if phrase.label in (*SUBJECTS, "ref", "pace"):
            return False
        # In "any length, but free" the lift is spelled out, so the rest is a condition.
        return self._is_waived(phrase) or (self._family == LIFT and not self._explicit)

    def _value(self, phrase: Phrase) -> str | None:
        if phrase.label in FORMATS + REFUSED_FORMATS:
            return _format(phrase).value
        if phrase.label in PROVIDERS:
            return self._quote(phrase)
        return phrase.label if phrase.label in NEEDS else self.language(phrase)

    def _quote(self, phrase: Phrase) -> str:
        words = self._passage.words
        quoted = self._text[words[phrase.start].start : words[phrase.end - 1].end]
        return " ".join(quoted.lower().split())[:_LONGEST_TOPIC]


def _format(phrase: Phrase) -> Format:
    return Format(phrase.label.removeprefix("no_"))


def _distinct(values: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))[:_MOST_VALUES]


def _last(values: Iterable[T | None]) -> T | None:
    """The last that is stated, since people correct themselves as they go."""
    return next((value for value in reversed(list(values)) if value is not None), None)
