"""Reads a message in its setting: a command, an answer to the open question, or free text."""

from dataclasses import dataclass, replace

from bot import commands, phrases
from bot.actions import paths, profile, quiz, talk
from bot.engines import Engine
from bot.reply import MAX_TEXT
from bot.state import Question, State
from bot.turn import Action
from nlu.parse import Clause, Cue, Slots

_SURE = 0.4
_SURE_TO_TELL = 0.25
_ONLY_TELL = ("details", "compare", "explain", "thanks", "stop")
"""A wrong guess at these costs no more than asking would."""
_SURE_TO_CHANGE = 0.7
_CHANGES = ("dislike", "completed", "restart")
"""A wrong guess at these loses the learner something. One item's number is a sign of intent."""
_NAMING = ("find", "details", "path")
_VERBS = ("like", "dislike", "completed", "remove")
_NUMBERED = ("topic", "work", "level", "narrow", "format", "length", "price", "own_level", "unsure")
"""Questions that read their choices out, or follow no list. Elsewhere a number means an item."""


@dataclass(frozen=True, slots=True)
class Move:
    clause: Clause
    action: Action | None = None
    """Set when the meaning is plain without the rules."""


def understand(engine: Engine, state: State, message: str) -> list[Move]:
    text, question = message.strip(), state.question
    if len(message) > MAX_TEXT:
        return [Move(Clause("", "too_long"), talk.too_long)]
    if not any(map(str.isalnum, text)) and "?" not in text:
        return [Move(Clause(text, "empty"), talk.empty)]
    if question and question.kind == "quiz":
        if (option := quiz.read_answer(question, text)) is not None:
            return [Move(Clause(text, "answer", slots=Slots(refs=(option,))), quiz.answer)]
    elif question and _agrees(question, text):
        return [Move(Clause(text, "affirm"))]
    elif question and (picked := _picked(state, text)):
        text = picked
    if text.startswith("/answer"):
        return [Move(Clause(text, "answer"), quiz.stale_answer)]
    if text.startswith("/"):
        clause = commands.read_command(text)
        if not clause:
            return [Move(Clause("", "help"), talk.unknown_command)]
        return [Move(clause, profile.add_interest if clause.intent == "interest" else None)]
    parse = engine.parse(phrases.spelled_out(text))
    if len(parse.clauses) == 1 and (meant := _about_a_step(state, parse.main)):
        return [Move(meant)]
    if _unsure(parse.main):
        return [Move(parse.main, talk.unsure)]
    clauses = [each for each in parse.clauses if not _unsure(each)]
    if any(each.intent == "brief" for each in clauses):  # "shorter please, just titles"
        clauses = [each for each in clauses if each.intent != "critique.shorter" or each.slots.refs]
    if question and question.kind == "which" and _only_points(clauses[0]):
        asked = understand(engine, replace(state, question=None), question.about)[-1].clause
        pointed = replace(asked.slots, refs=clauses[0].slots.refs, cues=clauses[0].slots.cues)
        clauses[0] = replace(asked, slots=pointed)
    return [Move(_carried_over(state, _only_asking(clause))) for clause in clauses]


def _agrees(question: Question, text: str) -> bool:
    if question.kind == "erase":
        return phrases.consents(text)
    return question.kind == "offer" and phrases.takes_up(text, question.prompt)


def _picked(state: State, text: str) -> str | None:
    """The value of the choice that the text picks."""
    assert state.question
    choices = state.question.choices
    labels = [choice.label for choice in choices]
    if state.question.kind in _NUMBERED:
        number = phrases.chosen(text, labels)
    else:
        number = next((n for n, each in enumerate(labels) if each.lower() == text.lower()), None)
    return None if number is None else choices[number].value


def _about_a_step(state: State, clause: Clause) -> Clause | None:
    """The pipeline does not see the path, so it takes "what's algebra for" for a search."""
    if not state.plan or not state.path_on_show or clause.intent not in _NAMING:
        return None
    if paths.named_step(state.plan, clause.text) is None:
        return None
    wordings = phrases.vocabulary("about_a_step")
    intent = next(
        (each for each in wordings if phrases.says_any(clause.text, wordings[each])), None
    )
    return replace(clause, intent=intent, slots=replace(clause.slots, refs=())) if intent else None


def _unsure(clause: Clause) -> bool:
    searches = clause.intent == "find" and replace(clause.slots, cues=frozenset()) != Slots()
    enough = _SURE_TO_TELL if clause.intent in _ONLY_TELL else _SURE
    if clause.intent in _CHANGES and len(clause.slots.refs) != 1:
        enough = _SURE_TO_CHANGE
    return clause.confidence < enough and not searches


def _only_points(clause: Clause) -> bool:
    slots = clause.slots
    points = bool(slots.refs or slots.cues & {Cue.ALL, Cue.BOTH})
    return clause.intent == "details" and points and not slots.asked


def _only_asking(clause: Clause) -> Clause:
    """ "Not this, number 2" hides nothing, and "what's 3 like" asks for nothing similar."""
    wordings = phrases.vocabulary("only_asking").get(clause.intent, ())
    asks = clause.slots.refs and phrases.says_any(clause.text, wordings)
    return replace(clause, intent="details") if asks else clause


def _carried_over(state: State, clause: Clause) -> Clause:
    """After "save 2", both "and the third" and "oops, I meant 3" are about saving."""
    slots = clause.slots
    verbless = _only_points(clause) or (clause.intent == "undo" and slots.refs)
    if verbless and slots.cues & {Cue.ADD, Cue.CORRECT} and state.last_intent in _VERBS:
        return replace(clause, intent=state.last_intent)
    return clause
