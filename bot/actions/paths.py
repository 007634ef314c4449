"""Learning paths: making one, and explaining, swapping, timing and ticking off its steps."""

import math
from dataclasses import replace

from bot import commands, describe, phrases, references, showing
from bot.actions import finding
from bot.cards import entry
from bot.reply import Kind
from bot.searches import subjects, tightened, union, without
from bot.state import KNOWN_KEPT, Plan, PlanStep, Question, State
from bot.turn import Outcome, Turn, ask
from bot.wording import lines, sentences
from kb.resource import Key, Level
from kb.words import name_words
from nlu.parse import LAST, Clause, Cue, Slots
from recommender import paths
from recommender.paths.goals import job_skills
from recommender.profile import Act


def make(turn: Turn, state: State, clause: Clause) -> Outcome:
    slots = _aimed(clause.slots)
    # "From nothing" says where the path starts, not that every step is for beginners.
    state, notes = finding.absorb(turn, state, replace(slots, level=None, max_hours=None))
    if not state.search.topics:
        if state.plan:
            return _present(turn, state, state.plan)
        return ask(state, Question("path_goal", turn.say("path.which")), notes)
    afresh = slots.level is Level.BEGINNER
    return _planned(turn, state, state.search.topics[-1], slots.pace, afresh).prefixed(notes)


def show(turn: Turn, state: State, clause: Clause) -> Outcome:
    if not (plan := state.plan):
        return Outcome(state, turn.say("path.none_yet"))
    if clause.slots.refs and (place := _meant(turn, state, clause)) is not None:
        return _one_step(turn, state, plan, place)
    if phrases.says(clause.text, "whereabouts"):
        return Outcome(state, next_step(turn, state, plan))
    match commands.arguments(clause):
        case ["again"]:
            return _planned(turn, state, plan.goal, plan.pace)
        case ["next"]:
            return Outcome(state, next_step(turn, state, plan))
    return _present(turn, state, plan).prefixed(turn.say("path.saved"))


def pace(turn: Turn, state: State, clause: Clause) -> Outcome:
    if clause.slots.topics or not state.plan:
        return make(turn, state, clause)
    plan = replace(state.plan, pace=clause.slots.pace or state.plan.pace)
    hint = "" if plan.pace else turn.say("path.pace_hint")
    return Outcome(replace(state, plan=plan), _timing(turn, state, plan), Kind.PATH, after=hint)


def swap(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, plan = turn.say, state.plan
    if not plan or (place := _meant(turn, state, clause)) is None:
        return Outcome(state, say("path.which_step" if plan else "path.none_yet"))
    step, wanted = plan.steps[place], tightened(plan.conditions, clause.slots)
    used = [each.resource for each in plan.steps if each.resource]
    picks = paths.choose(turn.recommender, step.concept, state.profile, wanted, used).picks
    if not picks:
        return _present(turn, state, plan).prefixed(
            say("path.no_substitute", place + 1, step.label)
        )
    steps = list(plan.steps)
    steps[place] = replace(step, resource=picks[0].key, blocked_by=())
    swapped = _present(turn, state, replace(plan, steps=tuple(steps)))
    return swapped.prefixed(say("path.swapped", place + 1))


def jump(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, plan = turn.say, state.plan
    if not plan:
        return Outcome(state, say("path.none_yet"))
    meant = _meant(turn, state, clause)
    place = len(plan.steps) - 1 if meant is None else meant
    step = plan.steps[place]
    left_out = phrases.says(clause.text, "leaving_out") and not phrases.says(clause.text, "onward")
    if step.needed_for and left_out:  # "skip step 1"
        known = union(state.profile.known, [step.label], KNOWN_KEPT)
        state = replace(state, profile=replace(state.profile, known=known))
        return _planned(turn, state, plan.goal, plan.pace)
    missing = [each.label for each in plan.steps[:place] if not _done(state, each)]
    lead = say("path.jump", say.series(missing)) if missing else say("path.jump_free")
    return _one_step(turn, state, plan, place, lead)


def explain_step(turn: Turn, state: State, clause: Clause) -> Outcome | None:
    """Why a step is there; None if the clause is not about the path."""
    stepwise = state.path_on_show or Cue.STEP in clause.slots.cues
    if stepwise and not state.plan:
        return Outcome(state, turn.say("path.none_yet"))
    absent = state.plan and named_step(state.plan, clause.text) is None and not clause.slots.refs
    if state.path_on_show and absent and clause.slots.topics:
        named = subjects(turn.catalogue.knowledge, clause.slots.topics) or clause.slots.topics
        return Outcome(state, turn.say("path.no_such_step", turn.say.series(named)))
    place = _meant(turn, state, clause) if stepwise or not clause.slots.refs else None
    if place is None or not state.plan:
        return None
    step = state.plan.steps[place]
    key = "path.needed_for" if step.needed_for else "path.is_goal"
    return Outcome(state, turn.say(key, place + 1, step.label, step.needed_for), Kind.EXPLANATION)


def amend_or_find(turn: Turn, state: State, clause: Clause) -> Outcome:
    """While a path is on show, conditions with no new topic are about the path."""
    slots, plan, say = clause.slots, state.plan, turn.say
    if outcome := _towards_a_job(turn, state, clause):
        return outcome
    if plan and slots.pace and replace(slots, cues=frozenset(), pace=None) == Slots():
        return pace(turn, state, clause)
    if not plan or not state.path_on_show or slots.topics or slots.level:
        return finding.find(turn, state, clause)
    if slots.pace:
        return pace(turn, state, clause)
    if slots.exclude_topics and (place := _meant(turn, state, clause)) is not None:
        step = plan.steps[place]
        if step.needed_for:
            return Outcome(state, say("path.unavoidable", step.label, step.needed_for))
    if slots.refs:
        return swap(turn, state, clause)
    state, notes = finding.absorb(turn, state, slots)
    return _planned(turn, state, plan.goal, plan.pace).prefixed(notes)


def aim_or_note(turn: Turn, state: State, clause: Clause) -> Outcome:
    """A job that the learner hopes for is a goal. One that they have is background."""
    return _towards_a_job(turn, state, clause) or finding.background(turn, state, clause)


def named_step(plan: Plan, text: str) -> int | None:
    """The place of the step whose subject the text names. The longest name wins."""
    said, steps = f" {' '.join(name_words(text))} ", plan.steps
    named = [n for n, step in enumerate(steps) if f" {' '.join(name_words(step.label))} " in said]
    return max(named, key=lambda n: len(steps[n].label), default=None)


def next_step(turn: Turn, state: State, plan: Plan) -> str:
    left = (n for n, step in enumerate(plan.steps) if step.resource and not _done(state, step))
    if (place := next(left, None)) is None:
        return turn.say("path.finished", plan.goal)
    return lines(turn.say("path.next"), _step(turn, state, plan, place))


def _aimed(slots: Slots) -> Slots:
    """The job in "I hope to work as a nurse" is the goal, and not something known."""
    if Cue.CAREER not in slots.cues or slots.topics:
        return slots
    return replace(slots, topics=slots.known[-1:], known=slots.known[:-1])


def _towards_a_job(turn: Turn, state: State, clause: Clause) -> Outcome | None:
    """A path, if a listed job is all that the clause asks for."""
    aims = _aimed(clause.slots).topics if Cue.CAREER in clause.slots.cues else ()
    listed = len(aims) == 1 and job_skills(turn.catalogue.knowledge, aims[0])
    return make(turn, state, clause) if listed else None


def _planned(
    turn: Turn, state: State, goal: str, hours_a_week: float | None, afresh: bool = False
) -> Outcome:
    wanted = without(state.search.conditions, "level", "exclude_levels")
    profile = replace(state.profile, placements=()) if afresh else state.profile
    path = paths.plan(turn.recommender, goal, profile, wanted)
    if not path or not path.steps:
        return Outcome(state, turn.say("path.unknown", goal), Kind.NO_RESULTS)
    steps = tuple(
        PlanStep(
            step.concept,
            step.label,
            step.pick.key if step.pick else None,
            step.needed_for,
            next((each.names for each in step.blockers), ()),
        )
        for step in path.steps
    )
    skipped = turn.say("path.skipped", turn.say.series(path.skipped)) if path.skipped else None
    if path.assumed:
        skipped = sentences(skipped, turn.say("path.assumed", turn.say.series(path.assumed)))
    plan = Plan(path.goal, steps, wanted, hours_a_week or (state.plan.pace if state.plan else None))
    return _present(turn, state, plan, skipped)


def _present(turn: Turn, state: State, plan: Plan, note: str | None = None) -> Outcome:
    say, state = turn.say, replace(state, plan=plan, focus=())
    picks = [step.pick for step in plan.steps]
    cards = turn.cards(state, plan.conditions)
    items = cards.items((pick, place) for place, pick in enumerate(picks, 1) if pick)
    head = say("path.head", plan.goal, count=len(plan.steps))
    text = sentences(
        head, note, showing.echo(turn, state, plan.conditions), _timing(turn, state, plan)
    )
    body = lines(*(_step(turn, state, plan, place) for place in range(len(plan.steps))))
    listing = state.next_listing(picks, "path", (plan.goal,))
    hint = "" if state.brief else say("path.hint")
    return Outcome(state, text, Kind.PATH, items, body, hint, listing=listing)


def _one_step(turn: Turn, state: State, plan: Plan, place: int, lead: str = "") -> Outcome:
    key, text = plan.steps[place].resource, lines(lead, _step(turn, state, plan, place))
    found = references.targets(turn, state, [key] if key else [])
    return references.about(turn, Outcome(state, text, Kind.DETAILS), found)


def _step(turn: Turn, state: State, plan: Plan, place: int) -> str:
    say, step, pick = turn.say, plan.steps[place], plan.steps[place].pick
    head = say("path.step_done" if _done(state, step) else "path.step", place + 1, step.label)
    if items := turn.cards(state, plan.conditions).items([(pick, None)] if pick else []):
        return sentences(head, entry(say, replace(items[0], reasons=[]), state.brief))
    names = turn.cards(state).unmet_needs(pick.key) if pick else step.blocked_by
    failed = say.series(f'"{describe.restriction(say, name, plan.conditions)}"' for name in names)
    return sentences(head, say("path.gap_blocked", failed) if names else say("path.gap"))


def _timing(turn: Turn, state: State, plan: Plan) -> str:
    say, left = turn.say, [step.resource for step in plan.steps if not _done(state, step)]
    known = [hours for key in left if (hours := _hours(turn, key))]
    unknown, total = len(left) - len(known), sum(known)
    if not known:
        return say("path.no_hours") if left else ""
    length = describe.duration(say, total)
    weeks = plan.pace and say("word.weeks", count=math.ceil(total / plan.pace))
    return sentences(
        say("path.hours_at_least", length, count=unknown) if unknown else say("path.hours", length),
        say(
            "path.weeks_at_least" if unknown else "path.weeks",
            describe.duration(say, plan.pace),
            weeks,
        )
        if plan.pace
        else None,
    )


def _hours(turn: Turn, key: Key | None) -> float | None:
    resource = turn.catalogue.find(key) if key else None
    return resource.hours if resource else None


def _done(state: State, step: PlanStep) -> bool:
    return step.resource in state.profile.keys(Act.COMPLETED)


def _meant(turn: Turn, state: State, clause: Clause) -> int | None:
    """The place of the step that the clause names, by number or by subject."""
    steps = state.plan.steps if state.plan else ()
    for ref in clause.slots.refs[:1]:
        if ref == LAST or 1 <= ref <= len(steps):
            return len(steps) - 1 if ref == LAST else ref - 1
        beyond = turn.say("path.beyond", ref, count=len(steps))
        raise references.Unresolved(Outcome(state, beyond))
    named = named_step(state.plan, clause.text) if state.plan else None
    focused = (n for n, step in enumerate(steps) if state.focus[-1:] == (step.resource,))
    return named if named is not None or not state.path_on_show else next(focused, None)
