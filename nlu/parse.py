"""What a message means: the result of the pipeline, and all that the bot sees of it."""

from dataclasses import dataclass, field
from enum import StrEnum

from kb.access import Need
from kb.resource import Format, Level
from kb.timetable import Timetable

LAST = -1
"""The reference that "the last one" makes."""


class Facet(StrEnum):
    """A side of a resource that a learner can ask about, or stop filtering on."""

    LEVEL = "level"
    LENGTH = "length"
    PRICE = "price"
    FORMAT = "format"
    LANGUAGE = "language"
    PROVIDER = "provider"
    ACCESS = "access"
    TIMETABLE = "timetable"
    LINK = "link"
    PREREQUISITES = "prerequisites"
    DEGREE = "degree"
    CERTIFICATE = "certificate"
    DATE = "date"


class Cue(StrEnum):
    """A turn of phrase that changes how the rest of the clause applies."""

    ADD = "add"
    """"and r too": the topic joins the current ones."""
    CORRECT = "correct"
    """"oops, I meant": it replaces what the last message did."""
    BOTH = "both"
    """"those two", "them": the items last spoken of."""
    ALL = "all"
    """"all of them", "none of these": the whole list."""
    EXCEPT = "except"
    """"all but 2": the whole list, less those that are named."""
    REST = "rest"
    """"keep 2 and hide the rest"."""
    BEFORE = "before"
    """"the one before that": the neighbour of the item last spoken of."""
    AFTER = "after"
    """"the one after"."""
    SAVED = "saved"
    """"the one I liked"."""
    RETURN = "return"
    """"go back to programming"."""
    EXTREME = "extreme"
    """"the shortest", not "shorter"."""
    STEP = "step"
    """The numbers count the steps of a path."""
    TOGETHER = "together"
    """"can I take both": about a timetable clash."""
    WORK = "work"
    """"useful for my job"."""
    CAREER = "career"
    """"I want to be a nurse": the job is a goal, and not background."""
    ACCEPT_UNKNOWN = "accept_unknown"
    """"include the unconfirmed ones"."""
    THEIR_NEED = "their_need"
    """"my son is deaf": an access need is spoken of, and is not the learner's own."""
    AUTO_CAPTIONS = "auto_captions"
    """Automatic captions are at issue."""


@dataclass(frozen=True, slots=True)
class Lift:
    """A condition that the learner waives: "any level", "videos are fine", "I can pay"."""

    facet: Facet
    value: str | None = None
    """A format, need, language code, provider or weekday; None for the whole facet."""


@dataclass(frozen=True, slots=True)
class Slots:
    """Only what the message states. Free text is the learner's own words, in lower case."""

    topics: tuple[str, ...] = ()
    exclude_topics: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """Background: what the learner already knows, or their job."""
    provider: str | None = None
    exclude_providers: tuple[str, ...] = ()
    level: Level | None = None
    exclude_levels: tuple[Level, ...] = ()
    max_hours: float | None = None
    pace: float | None = None
    """Hours a week."""
    free: bool = False
    formats: tuple[Format, ...] = ()
    exclude_formats: tuple[Format, ...] = ()
    language: str | None = None
    needs: tuple[Need, ...] = ()
    sign_language: str | None = None
    """Which one, such as "BSL"."""
    timetable: Timetable | None = None
    lifts: tuple[Lift, ...] = ()
    refs: tuple[int, ...] = ()
    """Positions from 1, or `LAST`."""
    ref_list: str | None = None
    """The topic that names an earlier list: "the first from the astronomy list"."""
    asked: tuple[Facet, ...] = ()
    """What a question about an item wants to know."""
    retracted: str | None = None
    """With `deny`, the intent that the learner says is not meant: "don't save it"."""
    cues: frozenset[Cue] = frozenset()


@dataclass(frozen=True, slots=True)
class Clause:
    """One request."""

    text: str
    intent: str
    """As in nlu.yml. A dot parts a family from its member: `find.vague`."""
    confidence: float = 1.0
    runner_up: str | None = None
    slots: Slots = field(default_factory=Slots)


@dataclass(frozen=True, slots=True)
class Parse:
    text: str
    clauses: tuple[Clause, ...]
    """At least one, in the order to act on them."""
    main: Clause
    """The one that the message is chiefly about."""
