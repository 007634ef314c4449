"""Changing a search without naming a figure: needs, lifted conditions and critiques."""

import math
from dataclasses import replace
from statistics import median

from bot import commands, describe, phrases, references, showing
from bot.actions.finding import absorb, ask_topic
from bot.compose import chips
from bot.references import Target
from bot.reply import Kind
from bot.searches import minus, under, union, without
from bot.state import Question, State
from bot.turn import Outcome, Turn, ask
from bot.undo import take_back
from bot.wording import sentences
from kb.access import Need
from kb.resource import Level
from nlu.parse import Clause, Cue, Facet, Lift
from recommender.gate import NEED_NAMES

_LOOK_BACK = 3
_SURE_OF_NEED = 0.7
"""Below this confidence, a need that the message does not name is not dropped unasked."""


def refreshed(turn: Turn, state: State, text: str) -> Outcome:
    """Say what changed, and show the search again if there is one."""
    if state.path_on_show:
        return Outcome(state, text, then="/plan again")
    search = state.search
    if search.topics or search.similar_to or search.seen:
        return showing.show(turn, under(state, search.conditions)).prefixed(text)
    return ask_topic(turn, state, text)


def state_needs(turn: Turn, state: State, clause: Clause) -> Outcome:
    slots, held = clause.slots, state.profile.needs
    if not slots.needs and not slots.lifts:
        return Outcome(state, turn.say("needs.which"))
    state, notes = absorb(turn, state, slots)
    again = turn.say("needs.held", turn.say.series(turn.say(f"need.{each}") for each in held))
    return refreshed(turn, state, notes or again)


def lift(turn: Turn, state: State, clause: Clause) -> Outcome:
    slots, old = clause.slots, state.search.conditions
    names = commands.arguments(clause)
    if _hides_unknown(state) and phrases.says(clause.text, "regardless"):
        slots = replace(slots, cues=slots.cues | {Cue.ACCEPT_UNKNOWN})
    if not names and not slots.lifts and Cue.ACCEPT_UNKNOWN not in slots.cues:
        names = _last_added(state)
        if len(names) != 1 or (names[0] in NEED_NAMES and clause.confidence < _SURE_OF_NEED):
            return _ask_which(turn, state)
    needs = tuple(Lift(Facet.ACCESS, name) for name in names if name in NEED_NAMES)
    before = state
    state = under(state, without(old, *old.active().keys() & set(names)))
    state, notes = absorb(turn, state, replace(slots, lifts=slots.lifts + needs))
    new = state.search.conditions
    gone = [describe.restriction(turn.say, name, old) for name in minus(old.active(), new.active())]
    if new == old and state.profile == before.profile and not slots.topics:
        if before.question:  # "any level", as an answer
            return refreshed(turn, state, "")
        return Outcome(before, sentences(turn.say("lift.nothing"), showing.echo(turn, state)))
    if Cue.ACCEPT_UNKNOWN in slots.cues:
        notes = sentences(turn.say("lift.unconfirmed"), notes)
    dropped = turn.say("lift.done", turn.say.series(f'"{each}"' for each in gone)) if gone else None
    return refreshed(turn, state, sentences(dropped, notes))


def only_confirmed(turn: Turn, state: State, clause: Clause) -> Outcome:
    if Cue.ACCEPT_UNKNOWN in clause.slots.cues:
        return lift(turn, state, clause)
    if Cue.AUTO_CAPTIONS in clause.slots.cues:
        return Outcome(state, turn.say("access.auto_captions"), after=turn.say("access.text_only"))
    state, notes = absorb(turn, state, clause.slots)
    if not state.profile.needs:
        return Outcome(state, turn.say("needs.which"))
    state = replace(state, profile=replace(state.profile, confirmed_only=True))
    return refreshed(turn, state, sentences(notes, turn.say("needs.confirmed_only")))


def shorter(turn: Turn, state: State, clause: Clause) -> Outcome:
    return _by_length(turn, state, clause, 1)


def longer(turn: Turn, state: State, clause: Clause) -> Outcome:
    return _by_length(turn, state, clause, -1)


def easier(turn: Turn, state: State, clause: Clause) -> Outcome:
    return _by_level(turn, state, clause, -1)


def harder(turn: Turn, state: State, clause: Clause) -> Outcome:
    return _by_level(turn, state, clause, 1)


def other_provider(turn: Turn, state: State, clause: Clause) -> Outcome:
    if clause.slots.exclude_providers:
        return refreshed(turn, *absorb(turn, state, clause.slots))
    shown = {each.resource.provider for each in references.on_show(turn, state)}
    found = (
        shown
        if len(shown) == 1
        else {each.resource.provider for each in references.require(turn, state, clause)}
    )
    providers = sorted(filter(None, found))
    if not providers:
        return Outcome(state, turn.say("critique.no_provider"))
    old = state.search.conditions
    new = replace(old, provider=None, exclude_providers=union(old.exclude_providers, providers))
    return refreshed(turn, under(state, new), "")


def _criticised(turn: Turn, state: State, clause: Clause) -> list[Target]:
    return references.resolve(turn, state, clause) or references.on_show(turn, state)


def _by_length(turn: Turn, state: State, clause: Clause, direction: int) -> Outcome:
    known = [hours for each in _criticised(turn, state, clause) if (hours := each.resource.hours)]
    state, notes = absorb(turn, state, clause.slots)
    old = state.search.conditions
    if clause.slots.max_hours or not (state.search.topics or state.listing):
        return refreshed(turn, state, notes)
    if Cue.EXTREME in clause.slots.cues:
        return _extreme(turn, state, direction)
    if known:
        hours, unbounded = median(known), without(old, "max_hours", "min_hours")
        if direction > 0:
            most = math.ceil(hours) - 1 if hours > 2 else round(hours * 0.75, 2)
            tried = under(state, replace(unbounded, max_hours=max(most, 0.02)))
        else:
            tried = under(state, replace(unbounded, min_hours=math.floor(hours) + 1))
    else:
        tried = under(state, old)
    # Only a known length can be said to be shorter or longer.
    like = () if tried.search.topics else tried.search.similar_to  # likeness alone strays too far
    ordered = replace(tried, search=replace(tried.search, by_length=direction, similar_to=like))
    results = showing.run(turn, ordered)
    if not results.picks:
        key = (
            "critique.no_lengths" if not known else f"critique.none_{clause.intent.split('.')[-1]}"
        )
        return Outcome(state, sentences(notes, turn.say(key)), Kind.NO_RESULTS)
    return showing.show(turn, ordered, results).prefixed(notes)


def _extreme(turn: Turn, state: State, direction: int) -> Outcome:
    """Name the shortest or longest, even if the limit on length rules it out."""
    limits = state.search.conditions
    free = under(state, without(limits, "max_hours", "min_hours"))
    picks = showing.run(turn, replace(free, search=replace(free.search, by_length=direction))).picks
    resource = picks and turn.catalogue.find(picks[0].key)
    if not resource or not resource.hours:
        return Outcome(state, turn.say("critique.no_lengths"), Kind.NO_RESULTS)
    say, key = turn.say, "critique.shortest" if direction > 0 else "critique.longest"
    broken = [describe.restriction(say, n, limits) for n in turn.cards(state).failed(resource.key)]
    text = sentences(
        say(key, resource.title, describe.duration(say, resource.hours)),
        say("critique.beyond", say.series(broken)) if broken else None,
        resource.url,
    )
    return references.about(turn, Outcome(state, text, Kind.DETAILS), [Target(resource, picks[0])])


def _by_level(turn: Turn, state: State, clause: Clause, step: int) -> Outcome:
    ranks = [level for each in _criticised(turn, state, clause) if (level := each.resource.level)]
    state, notes = absorb(turn, state, clause.slots)
    old = state.search.conditions
    usual = sorted(ranks, key=lambda level: level.rank)[len(ranks) // 2] if ranks else None
    now = old.level or usual or (Level.BEGINNER if step > 0 else Level.INTERMEDIATE)
    level = clause.slots.level or now.step(step)
    if level is old.level and not clause.slots.level:
        choices = (turn.choice("path", "/path"),) if step < 0 else ()
        return Outcome(state, turn.say(f"critique.already_{level}"), choices=choices)
    return refreshed(turn, under(state, replace(old, level=level, exclude_levels=())), notes)


def _hides_unknown(state: State) -> bool:
    return state.profile.confirmed_only or Need.NO_FLASHING in state.profile.needs


def _last_added(state: State) -> list[str]:
    """The needs and conditions that the latest message to set any of them set."""
    for _ in range(min(len(state.undo), _LOOK_BACK)):
        before = take_back(state)
        had = before.search.conditions.active().items()
        added = [
            name
            for name, value in state.search.conditions.active().items()
            if (name, value) not in had
        ]
        if added := [*added, *minus(state.profile.needs, before.profile.needs)]:
            return added
        state = before
    return []


def _ask_which(turn: Turn, state: State) -> Outcome:
    active = tuple(chips(turn.say, state))
    if not active:
        return Outcome(state, turn.say("lift.none_active"))
    prompt = turn.say("lift.which", turn.say.series((each.label for each in active), "or"))
    return ask(state, Question("unsure", prompt, active))
