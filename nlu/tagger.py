"""The trained span tagger: it finds topics, and weighs what the matchers propose."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from kb import english
from kb.arrays import Floats, Rows
from nlu import network, training
from nlu.decoding import decode
from nlu.examples import Example
from nlu.labels import KIND_OF, LABELS, OUTSIDE
from nlu.reading import Passage, Reading
from nlu.training import Arrays, Lesson
from nlu.words import key

_FEATURES_A_WORD = 19
_LEADS = ("boundary", "having", "wanting", "negator", "waiver")
_CLUSTER_BITS = (4, 7, 12)
_FEWEST_SAMPLES = 24
_FEWEST_USES = 2
"""A rarer feature is left out, so that training too meets words that it does not know."""


class SpanTagger:
    def __init__(self, examples: Sequence[Example], width: int = 128, epochs: int = 12) -> None:
        self._weights = training.model(
            "nlu-tagger",
            (width, epochs),
            examples,
            lambda: _train(training.lessons(examples), width, epochs),
        )
        self._rows = _numbered(self._weights.pop("feature_names").tolist())
        self._intents: list[str] = self._weights.pop("intent_names").tolist()

    def __call__(self, reading: Reading) -> None:
        for passage in reading.passages:
            if not passage.ranking:
                passage.phrases = decode(passage, self.tag(passage))

    def tag(self, passage: Passage) -> Floats:
        """The probability of each label for each word. Also leaves the passage a hunch."""
        rows = _rows(_features(passage), self._rows)
        run = network.Pass(self._weights, passage.vectors[None], rows[None])
        passage.hunch = dict(zip(self._intents, run.intents[0].tolist(), strict=True))
        return np.asarray(np.exp(run.labels[0]))


def _train(lessons: list[Lesson], width: int, epochs: int) -> Arrays:
    from threadpoolctl import threadpool_limits

    described = [_features(lesson.passage) for lesson in lessons]
    uses = Counter(name for words in described for names in words for name in names)
    names = ["", *(name for name, count in uses.items() if count >= _FEWEST_USES)]
    rows = _numbered(names)
    intents = _numbered(sorted({lesson.intent for lesson in lessons}))
    samples = [
        network.Sample(
            lesson.passage.vectors,
            _rows(words, rows),
            _labels(lesson.passage),
            intents[lesson.intent],
        )
        for lesson, words in zip(lessons, described, strict=True)
    ]
    # An operator's intent may have two or three examples, against thousands of ours.
    sizes = Counter(sample.intent for sample in samples)
    samples = [one for one in samples for _ in range(max(_FEWEST_SAMPLES // sizes[one.intent], 1))]
    # The products are small: a second thread gains little, and on a busy machine it only spins.
    with threadpool_limits(1):
        weights = network.train(samples, len(rows), len(LABELS), len(intents), width, epochs)
    return weights | {"feature_names": np.array(names), "intent_names": np.array(list(intents))}


def _features(passage: Passage) -> list[list[str]]:
    described = [[*_lexical(key(word)[:20])] for word in passage.words]
    for place, (word, following) in enumerate(pairwise(passage.words)):
        if word.end == following.start:
            described[place].append("joins next")
            described[place + 1].append("joins last")
    described[0].append("first")
    described[-1].append("last")
    for match in passage.matches:
        stance = "waived" if match.waived else "negated" if match.negated else "plain"
        kind = KIND_OF.get(match.label, match.label)
        for names in described[match.start : match.end]:
            names += [f"match {match.label}", f"kind {kind}", f"{stance} {kind}"]
    for names, lead in zip(described, _leads(passage), strict=True):
        names.append(f"after {lead}")
    for cue in passage.cues:
        for names in described[cue.start : cue.end]:
            names.append(f"cue {cue.label} {cue.value}")
    return described


@lru_cache(maxsize=2048)
def _lexical(text: str) -> tuple[str, ...]:
    lemma = english.lemmas().get(text, text)
    rank, cluster = english.usage().get(text, (-1, 0))
    return (
        f"word {text}",
        f"lemma {lemma}",
        f"rank {(rank + 1).bit_length()}",
        *(f"cluster {bits} {cluster % 2**bits}" for bits in _CLUSTER_BITS),
        f"start {text[:4]}",
        f"end {text[-3:]}",
        f"class {english.word_classes().get(lemma)} {text.isalpha()} {min(len(text), 3)}",
    )


def _leads(passage: Passage) -> Iterator[str]:
    """For each word, the latest cue that sets the stance, since the last boundary."""
    ending = {cue.end: label for label in _LEADS for cue in passage.cued(label)}
    lead = _LEADS[0]
    for place in range(len(passage.words)):
        keeps = lead == "negator" and ending.get(place) == "wanting"  # "don't want"
        lead = lead if keeps else ending.get(place, lead)
        yield lead


def _rows(described: list[list[str]], known: dict[str, int]) -> Rows:
    padding = [0] * _FEATURES_A_WORD
    found = ([*filter(None, map(known.get, dict.fromkeys(names))), *padding] for names in described)
    return np.array([rows[:_FEATURES_A_WORD] for rows in found], np.int32)


def _labels(passage: Passage) -> Rows:
    labels = np.full(len(passage.words), LABELS.index(OUTSIDE))
    for phrase in passage.phrases:
        labels[phrase.start : phrase.end] = LABELS.index(phrase.label)
    return labels


def _numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}
