"""The intent of each passage, judged with its topics masked."""

import math
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

import numpy as np

from kb import english, progress
from kb.arrays import Floats, unit
from nlu import classifier, training
from nlu.classifier import Classifier, Message
from nlu.examples import Example
from nlu.labels import KIND_OF, NAME, SUBJECTS
from nlu.network import log_softmax
from nlu.reading import Passage, Phrase, Reading
from nlu.training import Arrays, Lesson
from nlu.words import key

_SHARE = 0.55
"""The weight of each of the two models' log-probabilities, at which confidence is calibrated."""
_PLAINLY_A_SEARCH = math.log(0.9)
"""When the tagger is this sure, the classifier is not asked."""
_MASKED_SHARE = 0.5
_STRAY = "out_of_scope"
_SHORTEST_STRAY = 4


class IntentRanker:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._classifier = Classifier(
            training.model("nlu-intents", (), examples, lambda: _train(training.lessons(examples)))
        )

    def __call__(self, reading: Reading) -> None:
        intents = self._classifier.intents
        for passage in reading.passages:
            if passage.ranking:
                continue
            ranking = zip(intents, np.exp(self._scores(passage)).tolist(), strict=True)
            passage.ranking = sorted(ranking, key=itemgetter(1), reverse=True)

    def _scores(self, passage: Passage) -> Floats:
        if not passage.hunch:
            return self._classifier.scores(_message(passage))
        hunch = np.array([passage.hunch[intent] for intent in self._classifier.intents])
        if passage.hunch.get(training.SEARCH, -math.inf) >= _PLAINLY_A_SEARCH:
            return hunch
        return log_softmax(_SHARE * (self._classifier.scores(_message(passage)) + hunch))


def _train(lessons: list[Lesson]) -> Arrays:
    progress.announce("Learning intents")
    taught = [(lesson.passage, lesson.intent) for lesson in lessons if lesson.written]
    # The tagger often takes the noun of a stray request for a topic, so that must prove little.
    taught += [
        (replace(passage, phrases=[noun]), intent)
        for passage, intent in taught
        if intent == _STRAY and (noun := _last_nouns(passage))
    ]
    return classifier.train([_message(one) for one, _ in taught], [one for _, one in taught])


def _last_nouns(passage: Passage) -> Phrase | None:
    nouns = [place for place, word in enumerate(passage.words) if english.is_noun(word.text)]
    if not nouns or len(passage.words) < _SHORTEST_STRAY:
        return None
    return Phrase("topic", nouns[-1] - (nouns[-1] - 1 in nouns), nouns[-1] + 1)


def _message(passage: Passage) -> Message:
    words = [key(word) for word in passage.words]
    plain = np.ones(len(words), bool)
    for phrase in passage.phrases:
        if phrase.label in SUBJECTS:
            plain[phrase.start : phrase.end] = False
            words[phrase.start : phrase.end] = [""] * (phrase.end - phrase.start)
            words[phrase.start] = f"<{phrase.label}>"
    masked = unit(passage.vectors[plain].sum(axis=0))
    signs = [KIND_OF[phrase.label] for phrase in passage.phrases] or ["nothing"]
    signs += [f"{cue.label} {cue.value}" for cue in passage.cues if cue.label != NAME]
    vector = unit((1 - _MASKED_SHARE) * passage.meaning + _MASKED_SHARE * masked)
    return Message(vector, [word for word in words if word], signs)
