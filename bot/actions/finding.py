"""Starting a search, and the questions that lead to one."""

from dataclasses import replace

from bot import describe, phrases, showing
from bot.followups import MOST_QUESTIONS, asked, follow_up
from bot.searches import (
    FROM_QUIZ,
    NO_QUESTIONS,
    left_for,
    loosened,
    minus,
    on_topics,
    subjects,
    tightened,
    under,
    union,
    with_needs,
    without,
)
from bot.state import KNOWN_KEPT, SEEN_KEPT, Question, Search, State
from bot.turn import Outcome, Turn, ask
from bot.wording import sentences
from kb.knowledge import KnowledgeMap
from kb.resource import Level
from kb.words import name_words
from nlu.parse import Clause, Cue, Slots
from recommender.paths.goals import job_skills
from recommender.profile import Act, Placement

FOLLOW_UPS = ("level", "narrow", "format", "length", "price")


def absorb(turn: Turn, state: State, slots: Slots) -> tuple[State, str]:
    """The state with all that a clause states, and what the learner should be told of that."""
    say, before = turn.say, state
    topics = tuple(turn.recommender.topic(typed).text for typed in slots.topics)
    notes = [
        say("note.spelling", a, b) for a, b in zip(slots.topics, topics, strict=True) if a != b
    ]
    if topics:
        state = on_topics(state, tuple(dict.fromkeys(topics)), Cue.ADD in slots.cues)
        typed = slots.topics if notes else ()
        search = replace(state.search, typed=typed, keep_spelling=False, similar_to=())
        state = replace(state, search=search)
    elif slots.exclude_topics:  # a subject cannot be both wanted and ruled out
        kept = minus(state.search.topics, slots.exclude_topics)
        state = replace(state, search=replace(state.search, topics=kept))
    conditions = carried = state.search.conditions
    for lift in slots.lifts:
        conditions = loosened(conditions, lift)
    conditions = tightened(conditions, slots)
    old = before.search.conditions
    if dropped := old.active().keys() - carried.active().keys() - conditions.active().keys():
        replaced = {"level", "exclude_levels"} if slots.level or slots.exclude_levels else set()
        notes += [
            say("note.dropped", describe.restriction(say, name, old))
            for name in sorted(dropped - replaced)
        ]
    if slots.language not in (None, "en", old.language):
        notes.append(say("note.english_only"))
    settled = union(state.search.settled, [lift.facet for lift in slots.lifts])
    settled = minus(settled, [FROM_QUIZ]) if slots.level else settled
    known = subjects(turn.catalogue.knowledge, slots.known)
    profile = with_needs(state.profile, slots)
    profile = replace(profile, known=union(profile.known, known, KNOWN_KEPT)) if known else profile
    state = replace(state, profile=profile, search=replace(state.search, settled=settled))
    if conditions != old or profile.needs != before.profile.needs:
        state = under(state, conditions)
    return state, sentences(needs_changed(turn, before, state, slots), *notes)


def needs_changed(turn: Turn, before: State, after: State, slots: Slots) -> str:
    say, old, new = turn.say, before.profile.needs, after.profile.needs
    added, removed = (
        [say(f"need.{each}") for each in minus(a, b)] for a, b in ((new, old), (old, new))
    )
    return sentences(
        say("needs.added", say.series(added)) if added else None,
        say("needs.removed", say.series(removed)) if removed else None,
        say("needs.flashing") if "no_flashing" in minus(new, old) else None,
        slots.sign_language and say("needs.which_sign_language", slots.sign_language),
    )


def find(turn: Turn, state: State, clause: Clause) -> Outcome:
    slots = clause.slots
    answering = bool(state.question and state.question.kind in FOLLOW_UPS)
    narrowing = bool(state.question and state.question.kind == "narrow")
    if replace(slots, cues=frozenset(), refs=()) == Slots():
        return show_now(turn, state, clause) if state.search.topics else vague(turn, state, clause)
    if (
        slots.known and not slots.topics and not state.search.topics
    ):  # "I do data science, free only"
        field = (each for each in slots.known if turn.catalogue.knowledge.named(each) is not None)
        slots = replace(slots, topics=tuple(field), known=())
    state, notes = absorb(turn, state, slots)
    state = _own_level(turn, under(state, state.search.conditions), slots.level)
    if not state.search.topics and not state.search.similar_to and not state.listing:
        return ask_topic(turn, state, sentences(notes, showing.echo(turn, state)))
    results = showing.run(turn, state)
    answering = narrowing or (answering and not slots.topics)
    if (slots.topics or answering) and not slots.needs:
        question = follow_up(turn, state, results.rows, answering)
        if question:
            return _put(turn, state, question).prefixed(notes)
    return showing.show(turn, state, results).prefixed(notes)


def vague(turn: Turn, state: State, clause: Clause) -> Outcome:
    state, notes = absorb(turn, state, clause.slots)
    search = state.search
    if search.questions >= MOST_QUESTIONS:
        return showing.show(turn, left_for(state, Search(conditions=search.conditions)))
    if Cue.WORK in clause.slots.cues or search.questions:
        choices = showing.areas(turn, phrases.vocabulary("work_skills"))
        key = "ask.work" if Cue.WORK in clause.slots.cues else "ask.pastime"
        return _counted(ask(state, Question("work", turn.say(key), choices), notes))
    return ask_topic(turn, state, notes, with_areas=True)


def ask_topic(turn: Turn, state: State, text: str, with_areas: bool = False) -> Outcome:
    choices = showing.areas(turn)
    listed = turn.say.series(choice.label for choice in choices)
    prompt = turn.say("ask.area", listed) if with_areas and choices else turn.say("ask.topic")
    outcome = ask(state, Question("topic", prompt, choices), text)
    return _counted(outcome) if with_areas else outcome


def background(turn: Turn, state: State, clause: Clause) -> Outcome:
    """What the learner knows is never searched for. It suggests what could come next."""
    if clause.slots.topics and not (state.question and state.question.kind == "work"):
        return find(turn, state, clause)
    knowledge, stated = turn.catalogue.knowledge, clause.slots.known
    known = [concept for text in stated for concept in _wholly_named(knowledge, text)]
    labels = tuple(map(knowledge.label, known))
    state, notes = absorb(turn, state, replace(clause.slots, topics=(), known=labels))
    if state.path_on_show and known:
        return Outcome(state, notes, then="/plan again")
    onward = [each.label for each in knowledge.concepts if set(each.requires) & set(known)]
    skills = [knowledge.label(each) for job in stated for each in job_skills(knowledge, job)]
    own = () if onward or not skills else showing.areas(turn, skills)
    choices = own or showing.areas(turn, onward or phrases.vocabulary("work_skills"))
    noted = turn.say("background.known", turn.say.series(labels)) if known else None
    listed = turn.say.series(choice.label for choice in choices)
    key = "background.onward" if onward else "background.job" if own else "background.work"
    ideas = turn.say(key, listed) if choices and (onward or not known) else turn.say("ask.topic")
    return Outcome(state, sentences(notes, noted), after=ideas, choices=choices)


def show_now(turn: Turn, state: State, clause: Clause) -> Outcome:
    state, notes = absorb(turn, state, clause.slots)
    search = replace(state.search, seen=(), settled=union(state.search.settled, [NO_QUESTIONS]))
    return showing.show(turn, replace(state, search=search)).prefixed(notes)


def skip_question(turn: Turn, state: State, clause: Clause) -> Outcome:
    state, notes = absorb(turn, state, clause.slots)
    return showing.show(turn, under(state, state.search.conditions)).prefixed(notes)


def more(turn: Turn, state: State, clause: Clause) -> Outcome:
    if state.reach is not None:
        return Outcome(state, then="/surprise")
    if len(state.search.seen) >= SEEN_KEPT:
        return Outcome(state, turn.say("nothing.far_enough", SEEN_KEPT))
    state, notes = absorb(turn, state, clause.slots)
    return showing.show(turn, state).prefixed(notes)


def what_next(turn: Turn, state: State, clause: Clause) -> Outcome:
    """A step up in the subject at hand; with none, what suits the whole profile."""
    if state.path_on_show and not clause.slots.topics:
        return Outcome(state, then="/plan next")
    state, notes = absorb(turn, state, clause.slots)
    search, say = state.search, turn.say
    placed = _placement(turn, state)
    rows = turn.recommender.gate.rows(state.profile.keys(Act.COMPLETED)[-1:])
    finished = turn.catalogue.resource(rows[0]) if rows and rows[0] in search.seen else None
    if finished and not clause.slots.level:
        level = (finished.level or search.conditions.level or Level.BEGINNER).step(1)
        why = say("next.step_up", finished.title)
    elif placed and placed.score is not None and not clause.slots.level:
        level, why = placed.level, say("next.from_quiz", placed.level)
    elif clause.slots.topics:
        return showing.show(turn, state).prefixed(notes)
    else:
        general = Search(conditions=without(search.conditions, "level", "exclude_levels"))
        return showing.show(turn, left_for(state, general)).prefixed(notes)
    stepped = replace(without(search.conditions, "exclude_levels"), level=level)
    search = replace(search, settled=union(search.settled, [FROM_QUIZ]))
    return showing.show(turn, under(replace(state, search=search), stepped)).prefixed(notes, why)


def keep_spelling(turn: Turn, state: State, clause: Clause) -> Outcome:
    typed = state.search.typed
    if not typed or minus(clause.slots.topics, typed):
        return find(turn, state, clause) if clause.slots.topics else ask_topic(turn, state, "")
    search = replace(state.search, topics=typed, typed=(), keep_spelling=True, seen=())
    return showing.show(turn, replace(state, search=search))


def _wholly_named(knowledge: KnowledgeMap, text: str) -> list[int]:
    """ "HTML CSS" names two subjects. "History student" names none that is known."""
    if (concept := knowledge.named(text)) is not None:
        return [concept]
    names = dict(knowledge.mentions(text))
    unnamed = set(name_words(text)) - {"and", *" ".join(names.values()).split()}
    return [] if unnamed else list(names)


def _put(turn: Turn, state: State, question: Question) -> Outcome:
    settled = union(state.search.settled, [asked(question.kind)])
    state = replace(state, search=replace(state.search, settled=settled))
    topic = turn.recommender.topic(state.search.topics[0])
    if question.kind == "level" and turn.world.bank.subject(topic):
        choices = (*question.choices, turn.choice("test_level", "/quiz"))
        prompt = sentences(question.prompt, turn.say("ask.or_quiz"))
        question = replace(question, prompt=prompt, choices=choices)
    return _counted(ask(state, question, turn.say("ask.plenty", state.search.topics[0])))


def _counted(outcome: Outcome) -> Outcome:
    search = outcome.state.search
    search = replace(search, questions=search.questions + 1)
    return replace(outcome, state=replace(outcome.state, search=search))


def _placement(turn: Turn, state: State) -> Placement | None:
    topics = state.search.topics
    uri = turn.world.bank.subject(turn.recommender.topic(topics[0])) if len(topics) == 1 else None
    return state.profile.placement(uri) if uri else None


def _own_level(turn: Turn, state: State, level: Level | None) -> State:
    """A level that the learner asks for overrides what a quiz made of them."""
    placed = _placement(turn, state) if level and state.profile.placements else None
    if not level or not placed or placed.level is level:
        return state
    placements = (
        *minus(state.profile.placements, [placed]),
        replace(placed, level=level, score=None),
    )
    return replace(state, profile=replace(state.profile, placements=placements))
