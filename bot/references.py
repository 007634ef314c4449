"""Which resources a clause means: "the second", "it", "the one I saved", an old button."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from bot import commands
from bot.reply import Choice, Item
from bot.state import Listing, Question, State
from bot.turn import Outcome, Turn, ask
from kb.resource import Key, Resource
from kb.words import name_words, stems
from nlu.parse import LAST, Clause, Cue, Slots
from recommender.profile import Act
from recommender.results import Match, Pick

_FOCUS_KEPT = 5
_FEW = 3
"""After a reply about more items than this, "it" means what it meant before."""
_TITLE_SHARE = 0.6
_DESCRIBED = re.compile(
    r"\bthe (?!same|last|only|first|very|top|\w+est |\d)((?:[^\s\d]+ ){1,4}?)(?<!number )one\b",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Target:
    resource: Resource
    pick: Pick
    """As it was ranked, if it is on a recent list."""
    position: int | None = None
    listing: Listing | None = None

    @property
    def key(self) -> Key:
        return self.pick.key

    @property
    def title(self) -> str:
        return self.resource.title


class Unresolved(Exception):
    """The clause points at nothing. The outcome says so, or asks."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def require(turn: Turn, state: State, clause: Clause) -> list[Target]:
    """At least one target, or `Unresolved`."""
    if found := resolve(turn, state, clause):
        return found
    shown = on_show(turn, state)
    if not shown:
        raise Unresolved(Outcome(state, turn.say("reference.no_list")))
    _ask_which(turn, state, clause, shown)


def resolve(turn: Turn, state: State, clause: Clause) -> list[Target]:
    """What the clause points at; failing that, what was last spoken of."""
    return pointed_at(turn, state, clause) or targets(turn, state, state.focus[-1:])


def pointed_at(turn: Turn, state: State, clause: Clause) -> list[Target]:
    slots, catalogue = clause.slots, turn.catalogue
    if rows := commands.rows(clause):
        if max(rows) >= len(catalogue):
            raise Unresolved(Outcome(state, turn.say("reference.gone")))
        return targets(turn, state, [catalogue.resource(row).key for row in rows[:_FOCUS_KEPT]])
    if Cue.EXCEPT in slots.cues or (Cue.REST in slots.cues and clause.intent == "dislike"):
        named = replace(clause, slots=replace(slots, cues=frozenset()))
        spared = {each.key for each in require(turn, state, named)}
        return [each for each in on_show(turn, state) if each.key not in spared]
    if slots.cues & {Cue.BEFORE, Cue.AFTER} and (beside := _neighbour(turn, state, slots)):
        return [beside]
    described = _DESCRIBED.search(clause.text)
    if slots.refs and not (described and slots.refs == (1,) and not slots.ref_list):
        stepwise = state.plan and Cue.STEP in slots.cues
        listing = _steps(state) if stepwise else _listing(turn, state, slots.ref_list)
        found = (_at(turn, state, listing, ref) for ref in slots.refs)
        return list({target.key: target for target in found}.values())
    if Cue.SAVED in slots.cues and (liked := state.profile.keys(Act.LIKED)):
        return targets(turn, state, liked[-2:] if clause.intent == "compare" else liked[-1:])
    if Cue.BOTH in slots.cues and Cue.ALL not in slots.cues and len(state.focus) > 1:
        return targets(turn, state, state.focus[-2:])
    if slots.cues & {Cue.ALL, Cue.BOTH}:
        return on_show(turn, state)
    shown = on_show(turn, state)
    if quoted := _by_title(shown, clause.text):
        return quoted
    if shown and described:
        return [_fitting(shown, described[1]) or _ask_which(turn, state, clause, shown)]
    return []


def on_show(turn: Turn, state: State) -> list[Target]:
    picks = state.listing.picks if state.listing else ()
    return targets(turn, state, [pick.key for pick in picks if pick])


def targets(turn: Turn, state: State, keys: Sequence[Key]) -> list[Target]:
    """Each as it stands on the list on show, or else on the latest list that had it."""
    lists = [*filter(None, [state.listing]), *reversed(state.lists)]
    found = []
    for key in keys:
        places = (
            (pick, position, listing)
            for listing in lists
            for position, pick in enumerate(listing.picks, 1)
            if pick and pick.key == key
        )
        if resource := turn.catalogue.find(key):
            found.append(Target(resource, *next(places, (Pick(key, Match.PROFILE), None, None))))
    return found


def about(turn: Turn, outcome: Outcome, found: Sequence[Target]) -> Outcome:
    """The outcome with these as its items, and as what "it" means from now on."""
    keys = [target.key for target in found] if len(found) <= _FEW else []
    focus = (*(key for key in outcome.state.focus if key not in keys), *keys)[-_FOCUS_KEPT:]
    state = replace(outcome.state, focus=focus)
    return replace(outcome, state=state, items=items(turn, state, found))


def items(turn: Turn, state: State, found: Sequence[Target]) -> tuple[Item, ...]:
    return turn.cards(state).items((target.pick, target.position) for target in found)


def _neighbour(turn: Turn, state: State, slots: Slots) -> Target | None:
    for last in targets(turn, state, state.focus[-1:]):
        if last.listing and last.position:
            step = -1 if Cue.BEFORE in slots.cues else 1
            return _at(turn, state, last.listing, last.position + step)
    return None


def _steps(state: State) -> Listing:
    steps = state.plan.steps if state.plan else ()
    return Listing.of(0, (), (step.pick for step in steps), "path")


def _listing(turn: Turn, state: State, topic: str | None) -> Listing:
    if topic:
        wanted = set(name_words(turn.recommender.topic(topic).text))
        for listing in filter(None, [state.listing, *reversed(state.lists)]):
            named = wanted & set(name_words(" ".join(listing.topics)))
            if named and listing.kind == "results":
                return listing
        raise Unresolved(Outcome(state, turn.say("reference.no_such_list", topic)))
    if not state.listing:
        raise Unresolved(Outcome(state, turn.say("reference.no_list")))
    return state.listing


def _at(turn: Turn, state: State, listing: Listing, ref: int) -> Target:
    count = len(listing.picks)
    position = count if ref == LAST else ref
    if not 1 <= position <= count:
        raise Unresolved(Outcome(state, turn.say("reference.beyond", ref, count=count)))
    pick = listing.picks[position - 1]
    resource = pick and turn.catalogue.find(pick.key)
    if not pick or not resource:
        raise Unresolved(Outcome(state, turn.say("reference.gone" if pick else "reference.gap")))
    return Target(resource, pick, position, listing)


def _by_title(shown: Sequence[Target], text: str) -> list[Target]:
    """The items whose titles the text quotes."""
    said, titles = set(stems(text)), (set(stems(target.title)) for target in shown)
    pairs = zip(shown, titles, strict=True)
    return [each for each, title in pairs if len(title & said) >= max(len(title) * _TITLE_SHARE, 2)]


def _fitting(shown: Sequence[Target], description: str) -> Target | None:
    """The one item that "the MIT one" or "the video one" fits best."""

    def fit(target: Target) -> int:
        own = target.resource
        facts = " ".join([own.title, own.provider or "", own.level or "", *own.formats])
        return len(set(stems(description.replace(".", ""))) & set(stems(facts.replace(".", ""))))

    fits = list(map(fit, shown))
    return shown[fits.index(max(fits))] if max(fits) and fits.count(max(fits)) == 1 else None


def _ask_which(turn: Turn, state: State, clause: Clause, shown: Sequence[Target]) -> NoReturn:
    command = commands.command_for(clause.intent) or "/details"
    choices = tuple(Choice(each.title, f"{command} {each.position}") for each in shown)
    prompt = turn.say("reference.which", shown[-1].position, count=len(shown))
    raise Unresolved(ask(state, Question("which", prompt, choices, clause.text)))
