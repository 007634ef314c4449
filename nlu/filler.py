"""The last step: passages become the clauses of a Parse."""

from dataclasses import replace

from kb import english
from nlu.labels import NEEDS
from nlu.parse import Clause, Cue, Parse, Slots
from nlu.reading import Passage, Phrase, Reading
from nlu.slots import read_slots
from nlu.stances import is_countermanded

_SURE = 0.5
"""The confidence at which a part of a message counts as a request of its own."""
_VERDICTS = frozenset({"like", "dislike", "completed", "remove"})
_ON_ITEMS = _VERDICTS | {"details", "similar", "explain"}
_ASIDES = frozenset({"stop", "undo", "restart", "brief", "goodbye"})
_TAKE_CONDITIONS = frozenset({"surprise", "similar", "path", "quiz"})
_CONDITIONS = frozenset({"find", "state_needs"})
_REQUESTS = (
    _ON_ITEMS
    | _ASIDES
    | _TAKE_CONDITIONS
    | {"find", "more", "compare", "show_profile", "state_needs", "lift", "barrier", "critique"}
)
_YIELD_TO_A_TOPIC = frozenset({"greet", "thanks", "affirm", "deny", "more", "undo", "restart"})


class SlotFiller:
    def __call__(self, reading: Reading) -> None:
        whole = _clause(reading.text, reading.whole)
        clauses = _requests(reading, whole) if whole.intent != "forget_me" else []
        if len(clauses) < 2:
            clauses = [replace(_single(reading, whole, clauses), text=reading.text)]
        weight = dict(reading.ranking)
        main = max(clauses, key=lambda one: (one.intent not in _ASIDES, weight.get(one.intent, 0)))
        reading.finished = Parse(reading.text, tuple(clauses), main)


def _single(reading: Reading, whole: Clause, requests: list[Clause]) -> Clause:
    """The conditions in "surprise me, free only" must not turn it into a search."""
    if whole.slots.retracted and requests and requests[0].intent != whole.slots.retracted:
        return requests[0]  # "don't hide it, save it"
    if whole.intent in _CONDITIONS and requests and _family(requests[0]) in _TAKE_CONDITIONS:
        return replace(
            requests[0], slots=read_slots(reading.text, reading.whole, requests[0].intent)
        )
    return whole


def _requests(reading: Reading, whole: Clause) -> list[Clause]:
    """The parts that ask for something, or none if the message is better read whole."""
    clauses: list[Clause] = []
    for part in reading.parts:
        clause = _clause(reading.text, part)
        slots, family = clause.slots, _family(clause)
        stated = not slots.retracted and replace(slots, cues=frozenset(), asked=()) != Slots()
        idle = clause.intent in _VERDICTS | _CONDITIONS and not stated and not part.cued("command")
        if family not in _REQUESTS or clause.confidence < _SURE or idle:
            if stated:
                return []
            continue
        if clauses:
            before = clauses[-1]
            if family in _ON_ITEMS and _family(before) in _ON_ITEMS and not slots.refs:
                clause = replace(clause, slots=replace(slots, refs=before.slots.refs))
            if request := _conditioned(before, clause):
                return [request]
            if _belong_together(before, clause):
                return []
        clauses.append(clause)
    spelled_out = len(reading.whole.cued("command")) >= len(reading.parts)
    agreed = whole.confidence < _SURE or _family(whole) in map(_family, clauses)
    return clauses if len(clauses) > 1 and (spelled_out or agreed) else []


def _conditioned(one: Clause, other: Clause) -> Clause | None:
    """The request among the two, if the other only puts conditions on it."""
    for request, rest in ((one, other), (other, one)):
        searches = _family(request) in (*_TAKE_CONDITIONS, "find", "more")
        if searches and rest.intent in _CONDITIONS and not rest.slots.topics:
            return request
    return None


def _belong_together(one: Clause, other: Clause) -> bool:
    intents = {one.intent, other.intent}
    if intents == {"like", "dislike"} and one.slots.refs == other.slots.refs:
        return Cue.REST not in other.slots.cues
    amends = other.intent == "undo" or Cue.CORRECT in other.slots.cues
    return amends or len(intents) == 1 or intents == {"brief", "critique.shorter"}


def _clause(text: str, passage: Passage) -> Clause:
    (intent, confidence), *others = passage.ranking
    if confidence < _SURE and _is_bare_subject(passage):
        passage = replace(passage, phrases=[Phrase("topic", 0, len(passage.words))])
        intent, confidence, others = "find", _SURE, passage.ranking
    if is_countermanded(intent, passage):
        refs = read_slots(text, passage, intent).refs
        return Clause(_wording(text, passage), "deny", slots=Slots(refs=refs, retracted=intent))
    if intent == "background" and _only_lacks(passage):
        intent = "find"
    elif intent == "out_of_scope" and _declares_a_need(passage):
        intent = "state_needs"
    slots = read_slots(text, passage, intent)
    if intent == "out_of_scope" and _is_of_anothers_need(passage):
        slots = replace(slots, cues=slots.cues | {Cue.THEIR_NEED})
    settled = _settled(intent, slots)
    if settled != intent:
        confidence += dict(others).get(settled, 0)
    runner_up = next((other for other, _ in others if other != settled), None)
    return Clause(_wording(text, passage), settled, min(confidence, 1.0), runner_up, slots)


def _wording(text: str, passage: Passage) -> str:
    words = passage.words
    return text[words[0].start : words[-1].end] if words else ""


def _declares_a_need(passage: Passage) -> bool:
    """ "I'm deaf" holds, whatever else the message is about."""
    declared = {cue.end for cue in passage.cued("declared")}
    needs = (one for one in passage.phrases if one.label in NEEDS and not one.negated)
    return any(one.end in declared for one in needs)


def _is_of_anothers_need(passage: Passage) -> bool:
    needs = any(one.label in NEEDS for one in passage.matches)
    named = needs or passage.cued("diagnosis") or passage.cued("two_faced")
    return bool(named and (passage.cued("someone_else") or passage.cued("mentioned")))


def _only_lacks(passage: Passage) -> bool:
    lacked = {cue.end for cue in passage.cued("lacking")}
    return any(one.label == "topic" and one.start in lacked for one in passage.phrases)


def _is_bare_subject(passage: Passage) -> bool:
    """A noun or two that is no command is nearly always a topic."""
    nouns = all(english.is_noun(word.text) for word in passage.words)
    return len(passage.words) <= 2 and nouns and not passage.matches


def _settled(intent: str, slots: Slots) -> str:
    """A topic or a constraint makes a search; needs alone do not."""
    if intent in _YIELD_TO_A_TOPIC and slots.topics:
        return "find"
    if intent not in ("find", "find.vague", "state_needs"):
        return intent
    rest = replace(slots, needs=(), sign_language=None, known=(), lifts=(), cues=frozenset())
    if replace(rest, refs=(), ref_list=None, pace=None) != Slots():
        return "find"
    instead: dict[str, tuple[object, ...]] = {"state_needs": slots.needs, "lift": slots.lifts}
    if intent == "find":
        instead |= {"details": slots.refs, "background": slots.known}
    return next((other for other, stated in instead.items() if stated), intent)


def _family(clause: Clause) -> str:
    return clause.intent.partition(".")[0]
