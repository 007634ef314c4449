"""Small talk, yes and no, and what to say when a message is not understood."""

from dataclasses import replace

from bot import commands, phrases, showing
from bot.actions import marks
from bot.actions.privacy import retention_notice
from bot.reply import MAX_TEXT, Choice, Kind
from bot.searches import subjects
from bot.state import Question, State
from bot.turn import Outcome, Turn, aside, ask
from bot.wording import lines, sentences
from kb.arrays import top
from nlu.parse import Clause, Cue

_MISSES_ALLOWED = 2
_AKIN_COSINE = 0.5
_AKIN_TRIED = 3
_SHORT = 4
"""A message of up to this many words may be a topic, whatever else it looks like."""


def greet(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, topics = turn.say, state.search.topics
    if topics and not clause.text.startswith("/"):
        choices = (turn.choice("continue", "/show"), turn.choice("restart", "/restart"))
        question = Question(
            "offer", say("talk.continue", showing.topic_names(turn, topics)), choices
        )
        return ask(state, question, say("talk.welcome_back"), Kind.MESSAGE)
    question = Question("topic", say("ask.topic"), showing.areas(turn))
    return ask(state, question, sentences(say("talk.hello"), retention_notice(turn)), Kind.MESSAGE)


def give_help(turn: Turn, state: State, clause: Clause) -> Outcome:
    held = turn.say.series(choice.label for choice in showing.areas(turn))
    return aside(state, lines(turn.say("talk.help"), held and turn.say("talk.subjects", held)))


def unknown_command(turn: Turn, state: State, clause: Clause) -> Outcome:
    return give_help(turn, state, clause).prefixed(turn.say("talk.unknown_command"))


def empty(turn: Turn, state: State, clause: Clause) -> Outcome:
    return aside(state, turn.say("talk.words_please" if state.question else "talk.empty"))


def too_long(turn: Turn, state: State, clause: Clause) -> Outcome:
    return aside(state, turn.say("talk.too_long", MAX_TEXT))


def go_private(turn: Turn, state: State, clause: Clause) -> Outcome:
    return Outcome(state, turn.say("talk.private"))


def wait(turn: Turn, state: State, clause: Clause) -> Outcome:
    """Nothing changes, and the open question is not pressed."""
    held = aside(state, "").question
    return Outcome(state, turn.say("talk.wait"), question=held)


def goodbye(turn: Turn, state: State, clause: Clause) -> Outcome:
    return Outcome(state, turn.say("talk.goodbye"))


def discouraged(turn: Turn, state: State, clause: Clause) -> Outcome:
    say, topics = turn.say, state.search.topics
    if state.question and state.question.kind == "quiz":
        return aside(state, sentences(say("talk.take_heart"), say("talk.way_out_quiz")))
    if not topics:
        return Outcome(state, say("talk.take_heart"), after=say("talk.small_step"))
    weak = next((each.weak[0] for each in reversed(state.profile.placements) if each.weak), None)
    after_quiz = state.quiz and not state.quiz.open and weak
    step = (
        say("talk.first_step_on", topics[0], weak)
        if after_quiz
        else say("talk.first_step", topics[0])
    )
    choices = (turn.choice("beginner", "beginner"), turn.choice("path", "/path"))
    return ask(state, Question("offer", step, choices), say("talk.take_heart"), Kind.MESSAGE)


def accept(turn: Turn, state: State, clause: Clause) -> Outcome:
    """Yes to an offer takes its first choice."""
    assert state.question
    return Outcome(state, then=state.question.choices[0].value)


def acknowledge(turn: Turn, state: State, clause: Clause) -> Outcome:
    return Outcome(state, turn.say("talk.ok"), after=_what_now(turn, state))


def refuse(turn: Turn, state: State, clause: Clause) -> Outcome:
    """A bare no just after a spelling correction refuses it."""
    if clause.slots.retracted:
        return marks.retract(turn, state, clause) or aside(state, turn.say("talk.unchanged"))
    if state.search.typed and state.last_intent == "find":
        return Outcome(state, then="/spelling")
    return acknowledge(turn, state, clause)


def decline(turn: Turn, state: State, clause: Clause) -> Outcome:
    if Cue.THEIR_NEED in clause.slots.cues:
        return aside(state, turn.say("talk.their_need"))
    outcome = miss(turn, state, clause, turn.say("talk.out_of_scope"))
    if outcome.question or outcome.then:
        return outcome
    # "What is machine learning?" gets no answer here, but a course could give one.
    named = subjects(turn.catalogue.knowledge, [clause.text]) or _akin(turn, clause.text)
    if held := showing.areas(turn, named)[:1] if named else ():
        return outcome.asking(Question("offer", turn.say("talk.offer_search", held[0].label), held))
    return replace(outcome, choices=(_search_for(turn, clause),) * _could_be_topic(clause))


def miss(turn: Turn, state: State, clause: Clause, text: str = "") -> Outcome:
    """The message was no answer. Ask again, and after two misses show the way out."""
    question = state.question
    if not question or not aside(state, "").question:
        return Outcome(state, text or turn.say("talk.unclear"))
    question = replace(question, misses=question.misses + 1)
    if question.misses > _MISSES_ALLOWED and question.kind != "quiz":
        return Outcome(
            state, turn.say("talk.moving_on"), then="/show" if state.search.topics else None
        )
    key = "talk.way_out_quiz" if question.kind == "quiz" else "talk.way_out"
    way_out = turn.say(key) if question.misses >= _MISSES_ALLOWED else None
    return Outcome(state, sentences(text or turn.say("talk.not_an_answer"), way_out)).asking(
        question
    )


def unsure(turn: Turn, state: State, clause: Clause) -> Outcome:
    """Offer the likeliest readings, and act on none."""
    say = turn.say
    if state.question and state.question.kind == "quiz":
        return miss(turn, state, clause)
    refs = " ".join(str(ref) for ref in clause.slots.refs[:5] if ref > 0)
    guesses = [
        Choice(say(key), sentences(command, refs))
        for intent in (clause.intent, clause.runner_up or "")
        if (key := f"guess.{intent}") in say and (command := commands.command_for(intent))
    ]
    guesses += [_search_for(turn, clause)] * _could_be_topic(clause)
    if not guesses:
        return miss(turn, state, clause, say("talk.unclear"))
    wishes = (f"{each.label[0].lower()}{each.label[1:]}" for each in guesses)
    prompt = say("talk.did_you_mean", say.series(wishes, "or"))
    kind = "offer" if len(guesses) == 1 else "unsure"
    return ask(state, Question(kind, prompt, tuple(guesses)), say("talk.not_sure"))


def _akin(turn: Turn, text: str) -> list[str]:
    """The subjects nearest to a term that the learner asks about, the nearest first."""
    catalogue = turn.catalogue
    if not (term := phrases.asked_about(text)):
        return []
    cosines = catalogue.meanings @ catalogue.embed(term)
    nearest = top(cosines, _AKIN_TRIED).tolist()
    return [catalogue.knowledge.label(each) for each in nearest if cosines[each] >= _AKIN_COSINE]


def _could_be_topic(clause: Clause) -> bool:
    return len(clause.text.split()) <= _SHORT and len(clause.text.encode()) < 50


def _search_for(turn: Turn, clause: Clause) -> Choice:
    topic = clause.text.strip(" ?!.")
    return Choice(turn.say("button.search_for", topic), commands.on_topic("find", topic))


def _what_now(turn: Turn, state: State) -> str:
    return turn.say("results.hint" if state.listing else "talk.whenever")
