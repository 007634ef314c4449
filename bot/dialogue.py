"""A turn as a pure function: a state and a message in, the next state and a reply out."""

from dataclasses import dataclass, replace

from bot import undo
from bot.actions import ACTIONS, marks, privacy, talk
from bot.ahead import ReadAhead
from bot.compose import compose
from bot.engines import Engine
from bot.engines.project import Project
from bot.log import Event, Record, Stimulus
from bot.references import Unresolved
from bot.reply import Reply
from bot.state import LISTS_KEPT, State
from bot.turn import Action, Effect, Options, Outcome, Turn, World, aside
from bot.understanding import Move, understand
from bot.wording import Wording
from nlu.parse import Clause

_PRIVATE = ("state_needs", "show_profile", "quiz", "link_account", "barrier", "only_confirmed")
"""Families of intent whose replies could show a need or a score."""


@dataclass(frozen=True, slots=True)
class Response:
    state: State
    reply: Reply
    record: Record
    events: tuple[Event, ...] = ()
    effect: Effect | None = None


class Dialogue:
    def __init__(self, engine: Engine, project: Project, say: Wording, options: Options) -> None:
        self.engine = ReadAhead(engine)
        self.say = say
        self.options = options
        self._actions = {**ACTIONS, **{n: _utter(t) for n, t in project.responses.items()}}

    def respond(self, before: State, stimulus: Stimulus, world: World) -> Response:
        turn = Turn(stimulus, world, self.options, self.say)
        if stimulus.trace:
            intents, outcomes = ["event"], [marks.outside_event(turn, before, stimulus.trace)]
        else:
            intents, outcomes = self._converse(turn, before)
            outcomes[-1] = privacy.warned(turn, outcomes[-1])
        state = outcomes[-1].state
        effect = next((each.effect for each in outcomes if each.effect), None)
        reply = compose(self.say, state, outcomes)
        happened = [event for each in outcomes for event in each.events]
        if effect is not Effect.ERASE:
            happened += undo.events(before.profile, state.profile)
        if not stimulus.trace:
            if effect is not Effect.ERASE and state.undo is before.undo:
                state = undo.remember(before, state, intents[-1])
            state = replace(state, last_reply=reply)
        shown = next((each.listing for each in reversed(outcomes) if each.listing), None)
        picks = tuple(pick and pick.because() for pick in shown.picks) if shown else ()
        record = Record(
            stimulus.seed,
            dict(world.editions),
            tuple(map(_loggable, intents)),
            reply.act,
            picks,
            stimulus.trace,
            stimulus.public,
            effect,
        )
        return Response(state, reply, record, tuple(happened), effect)

    def notice(self, state: State, key: str) -> Reply:
        """A reply that is no turn of the conversation."""
        return compose(self.say, state, [Outcome(state, self.say(f"notice.{key}"))])

    def _converse(self, turn: Turn, state: State) -> tuple[list[str], list[Outcome]]:
        intents: list[str] = []
        outcomes: list[Outcome] = []
        moves = understand(self.engine, state, turn.stimulus.text)
        while moves:
            move = moves.pop(0)
            intents.append(move.clause.intent)
            for action in self._decide(turn, state, move):
                outcome = _run(action, turn, state, move.clause)
                outcomes.append(outcome)
                state = outcome.state
                if outcome.then:
                    moves[:0] = understand(self.engine, state, outcome.then)
                # Nothing later in a message can answer a request to confirm that it raised.
                if outcome.effect or (outcome.question and outcome.question.kind == "erase"):
                    return intents, outcomes
        return intents, outcomes

    def _decide(self, turn: Turn, state: State, move: Move) -> list[Action]:
        clause = move.clause
        private = clause.slots.needs or clause.intent.partition(".")[0] in _PRIVATE
        if turn.stimulus.public and private:
            return [talk.go_private]
        if move.action:
            return [move.action]
        names = self.engine.decide(clause.intent, state.question.kind if state.question else None)
        return [self._actions[name] for name in names] or [talk.decline]


def _run(action: Action, turn: Turn, state: State, clause: Clause) -> Outcome:
    try:
        outcome = action(turn, state, clause)
    except Unresolved as unresolved:
        outcome = unresolved.outcome
    after, lists, shown = outcome.state, outcome.state.lists, outcome.state.shown
    if listing := outcome.listing:
        shown = listing.number
        lists = (*(each for each in lists if each.number != shown), listing)[-LISTS_KEPT:]
    after = replace(
        after, question=outcome.question, last_intent=clause.intent, lists=lists, shown=shown
    )
    return replace(outcome, state=after)


def _utter(text: str) -> Action:
    return lambda turn, state, clause: aside(state, text)


def _loggable(intent: str) -> str:
    """These intents would tell that the learner has an access need."""
    return "find" if intent in ("state_needs", "only_confirmed") else intent
