"""What a learner says of an item: liked, disliked, finished, or not accessible."""

from collections.abc import Sequence
from dataclasses import replace

from bot import phrases, references
from bot.actions.finding import background, find
from bot.actions.paths import next_step
from bot.references import Target
from bot.state import MARKS, MARKS_LIMIT, Question, State, with_traces
from bot.turn import Outcome, Turn
from bot.wording import lines, sentences
from kb.resource import Key
from nlu.parse import Clause, Cue, Slots
from recommender.profile import Act, Trace

_LINKS_AT_ONCE = 5
_MARK_OF = {"like": Act.LIKED, "dislike": Act.DISLIKED, "completed": Act.COMPLETED}
_OPPOSITE = {Act.LIKED: Act.DISLIKED, Act.DISLIKED: Act.LIKED}


def like(turn: Turn, state: State, clause: Clause) -> Outcome:
    if _about_a_subject(turn, state, clause):
        return find(turn, state, clause)
    return _mark(turn, state, clause, Act.LIKED)


def dislike(turn: Turn, state: State, clause: Clause) -> Outcome:
    if _about_a_subject(turn, state, clause):
        ruled_out = Slots(exclude_topics=clause.slots.topics + clause.slots.exclude_topics)
        return find(turn, state, replace(clause, slots=ruled_out))
    outcome = _mark(turn, state, clause, Act.DISLIKED)
    return replace(outcome, choices=(turn.choice("undo", "/undo"), turn.choice("more", "/more")))


def barrier(turn: Turn, state: State, clause: Clause) -> Outcome:
    if not phrases.says(clause.text, "dead_link") or phrases.says(clause.text, "access_aids"):
        return _mark(turn, state, clause, Act.BARRIER)
    # A dead link says nothing of access or of taste, so nothing is stored.
    found = references.require(turn, state, clause)
    rows = " ".join(f"#{turn.catalogue.row(each.key)}" for each in found[:_LINKS_AT_ONCE])
    choices = tuple(turn.choice(name, f"/{name} {rows}") for name in ("similar", "dislike"))
    outcome = Outcome(state, turn.say("marks.dead_link", titles(turn, found)))
    question = Question("offer", turn.say("marks.offer_similar"), choices)
    return references.about(turn, outcome, found).asking(question)


def completed(turn: Turn, state: State, clause: Clause) -> Outcome:
    if _about_a_subject(turn, state, clause):
        known = Slots(known=clause.slots.topics + clause.slots.known)
        return background(turn, state, replace(clause, slots=known))
    outcome = _mark(turn, state, clause, Act.COMPLETED)
    row = turn.catalogue.row(outcome.state.focus[-1]) if outcome.state.focus else None
    onward, plan = turn.choice("next", "/next"), outcome.state.plan
    if plan and any(step.resource in outcome.state.focus[-1:] for step in plan.steps):
        outcome = replace(outcome, text=lines(outcome.text, next_step(turn, outcome.state, plan)))
    if row is None or turn.stimulus.public or not turn.world.bank.subject_of(row):
        return replace(outcome, choices=(onward,))
    choices = (turn.choice("check", f"/check #{row}"), onward)
    return outcome.asking(Question("offer", turn.say("marks.offer_check"), choices))


def retract(turn: Turn, state: State, clause: Clause) -> Outcome | None:
    """Take off the one mark that "don't save 3" denies. None if there is no such mark."""
    if not (act := _MARK_OF.get(clause.slots.retracted or "")):
        return None
    held = state.profile.keys(act)
    if not (
        found := [each for each in references.resolve(turn, state, clause) if each.key in held]
    ):
        return None
    state = unmarked(state, [each.key for each in found], [act])
    return references.about(
        turn, Outcome(state, turn.say("marks.restored", titles(turn, found))), found
    )


def outside_event(turn: Turn, state: State, trace: Trace) -> Outcome:
    return Outcome(_marked(state, trace) or state)


def unmarked(state: State, keys: Sequence[Key], acts: Sequence[Act]) -> State:
    traces = (t for t in state.profile.traces if not (t.resource in keys and t.act in acts))
    return replace(state, profile=replace(state.profile, traces=tuple(traces)))


def titles(turn: Turn, found: Sequence[Target]) -> str:
    return turn.say.series(f'"{each.title}"' for each in found)


def _about_a_subject(turn: Turn, state: State, clause: Clause) -> bool:
    """As in "I love astronomy", where no item is meant."""
    slots = clause.slots
    names_one = slots.topics or slots.exclude_topics or slots.known
    return bool(names_one) and not references.pointed_at(turn, state, clause)


def _mark(turn: Turn, state: State, clause: Clause, act: Act) -> Outcome:
    found = references.require(turn, state, clause)
    restored = None
    if Cue.CORRECT in clause.slots.cues and state.undo:
        keys = {trace.resource for trace in state.undo[-1].added if trace.act is act}
        if mistaken := sorted(keys - {each.key for each in found}):
            state = unmarked(state, mistaken, [act])
            put_back = titles(turn, references.targets(turn, state, mistaken))
            restored = turn.say("marks.restored", put_back)
    for each in found:
        marked = _marked(state, Trace(each.key, act))
        if marked is None:
            return Outcome(state, turn.say("marks.full", MARKS_LIMIT))
        state = marked
    text = sentences(restored, turn.say(f"marks.{act}", titles(turn, found)))
    return references.about(turn, Outcome(state, text), found)


def _marked(state: State, trace: Trace) -> State | None:
    """None if the learner has no room for another mark."""
    if trace.act in _OPPOSITE:
        state = unmarked(state, [trace.resource], [_OPPOSITE[trace.act]])
    profile = with_traces(state.profile, trace)
    full = trace.act in MARKS and len(profile.keys(*MARKS)) > MARKS_LIMIT
    return None if full else replace(state, profile=profile)
