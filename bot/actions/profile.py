"""Showing and editing what is stored about a learner."""

from dataclasses import replace

from bot import commands, describe, phrases, references, showing
from bot.actions.marks import titles, unmarked
from bot.actions.refining import lift
from bot.reply import Kind
from bot.searches import interested, minus, subjects
from bot.state import MARKS, Search, State
from bot.turn import Outcome, Turn, aside
from bot.wording import lines, sentences
from kb.resource import Key
from nlu.parse import Clause, Cue, Facet, Lift, Slots
from recommender.profile import Act, Placement
from recommender.results import Match, Pick, Reason

_TITLES_SAID = 5
_SAVED_LISTED = 20
_SAVED = (Reason("saved"),)
_INTEREST_LENGTH = 60


def show_profile(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, profile = turn.say, state.profile
    needs = say.series(say(f"need.{need}") for need in profile.needs)
    parts = {
        "interests": say.series(profile.interests),
        "known": say.series(profile.known),
        "levels": "; ".join(_placed(turn, each) for each in profile.placements),
        **{str(act): _latest(turn, state, profile.keys(act)) for act in Act if act in MARKS},
        "plan": state.plan and state.plan.goal,
    }
    told = [say(f"profile.{name}", value) for name, value in parts.items() if value]
    text = lines(
        say("profile.needs", needs) if needs else say("profile.no_needs"),
        say("profile.confirmed_only") if profile.confirmed_only else None,
        *(told or [say("profile.nothing_else")]),
        say("profile.no_surprises") if profile.serendipity == 0 else None,
        None if state.logging else say("profile.not_logging"),
    )
    choices = (turn.choice("export", "/export"), turn.choice("forget", "/forget"))
    hint = say("profile.hint") if told or needs else ""
    return Outcome(state, text, Kind.PROFILE, after=hint, choices=choices)


def show_saved(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, liked = turn.say, state.profile.keys(Act.LIKED)
    done = _latest(turn, state, state.profile.keys(Act.COMPLETED))
    finished = say("profile.completed", done) if done else ""
    found = references.targets(turn, state, liked[::-1][:_SAVED_LISTED])
    if not found:
        return Outcome(state, sentences(say("profile.none_saved"), finished), Kind.PROFILE)
    picks = [Pick(each.key, Match.PROFILE, reasons=_SAVED) for each in found]
    key = "profile.saved" if len(liked) == len(found) else "profile.latest_saved"
    text = say(key, len(found), count=len(liked))
    listing = state.next_listing(picks, "saved")
    outcome = showing.present(turn, replace(state, brief=False, focus=()), listing, text)
    state = replace(outcome.state, brief=state.brief)
    return replace(outcome, state=state, kind=Kind.PROFILE, after=finished)


def show_filters(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, search = turn.say, state.search
    active = [*search.topics, *describe.conditions(say, search.conditions)]
    needs = say.series(say(f"need.{need}") for need in state.profile.needs)
    text = sentences(
        say("profile.filters", ", ".join(active)) if active else say("profile.no_filters"),
        needs and say("profile.needs", needs),
    )
    return aside(state, text, Kind.PROFILE)


def add_interest(turn: Turn, state: State, clause: Clause) -> Outcome:
    """A keyword chosen outright, as on the course map."""
    keywords = [topic[:_INTEREST_LENGTH] for topic in clause.slots.topics]
    if not keywords:
        return Outcome(state, turn.say("ask.topic"))
    state = replace(state, profile=interested(state.profile, keywords))
    return Outcome(state, turn.say("profile.interests", turn.say.series(state.profile.interests)))


def remove(turn: Turn, state: State, clause: Clause) -> Outcome:
    """Take one thing off the profile: a subject, a need, or the marks on an item."""
    slots = clause.slots
    if slots.needs or slots.lifts:
        lifts = (*slots.lifts, *(Lift(Facet.ACCESS, need) for need in slots.needs))
        return lift(turn, state, replace(clause, text="", slots=Slots(lifts=lifts)))
    topics = slots.topics + slots.exclude_topics + slots.known
    if topics and commands.arguments(clause):  # the opposite of /interest, and no more
        left = (each for each in state.profile.interests if each.lower() not in topics)
        state = replace(state, profile=replace(state.profile, interests=tuple(left)))
        return Outcome(state, turn.say("profile.forgot", turn.say.series(topics)))
    if topics and not slots.refs and Cue.SAVED not in slots.cues:
        return _forget_subject(turn, state, topics)
    if not slots.refs and phrases.says(clause.text, "the_plan"):
        return _forget_plan(turn, state)
    if not slots.refs and all(phrases.says(clause.text, each) for each in ("the_saved", "the_lot")):
        liked = state.profile.keys(Act.LIKED)
        key = "profile.emptied" if liked else "profile.none_saved"
        return Outcome(unmarked(state, liked, [Act.LIKED]), turn.say(key, count=len(liked)))
    found = references.require(turn, state, clause)
    after = unmarked(state, [each.key for each in found], list(MARKS))
    key = "profile.unmarked" if after.profile != state.profile else "profile.not_marked"
    return references.about(turn, Outcome(after, turn.say(key, titles(turn, found))), found)


def _forget_plan(turn: Turn, state: State) -> Outcome:
    if not state.plan:
        return Outcome(state, turn.say("path.none_yet"))
    after = replace(state, plan=None, shown=None if state.path_on_show else state.shown)
    return Outcome(after, turn.say("path.dropped", state.plan.goal))


def _forget_subject(turn: Turn, state: State, topics: tuple[str, ...]) -> Outcome:
    knowledge, old = turn.catalogue.knowledge, state.profile
    labels = subjects(knowledge, [turn.recommender.topic(topic).text for topic in topics])
    placements = (each for each in old.placements if _label(turn, each) not in labels)
    profile = replace(
        old,
        interests=minus(old.interests, [*labels, *topics]),
        known=minus(old.known, labels),
        placements=tuple(placements),
    )

    def concerns(search: Search) -> bool:
        return bool({*topics, *labels} & {*search.topics, *subjects(knowledge, search.topics)})

    earlier = tuple(each for each in state.earlier if not concerns(each))
    after = replace(state, profile=profile, earlier=earlier)
    if concerns(state.search):
        after = replace(after, search=Search(conditions=state.search.conditions), shown=None)
    names = turn.say.series(labels or topics)
    if after == state:
        return Outcome(state, turn.say("profile.not_held", names))
    kept = turn.say("profile.saved_stay") if old.keys(Act.LIKED) else None
    return Outcome(after, sentences(turn.say("profile.forgot", names), kept))


def _label(turn: Turn, placed: Placement) -> str:
    concept = turn.catalogue.knowledge.by_uri.get(placed.concept)
    return placed.concept if concept is None else turn.catalogue.knowledge.label(concept)


def _placed(turn: Turn, placed: Placement) -> str:
    key = "profile.stated_level" if placed.score is None else "profile.quiz_level"
    return turn.say(key, _label(turn, placed), placed.level)


def _latest(turn: Turn, state: State, keys: list[Key]) -> str:
    named = titles(turn, references.targets(turn, state, keys[-_TITLES_SAID:]))
    earlier = len(keys) - _TITLES_SAID
    return turn.say("profile.and_earlier", named, earlier) if earlier > 0 else named
