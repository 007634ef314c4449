"""Kernel ridge regression from sentence vectors and n-grams to intents.

It trains in one solve, learns an intent from a handful of examples, and gives each example's
leave-one-out scores for nothing, which calibrate its confidence.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from kb.arrays import Floats, Rows, unit
from nlu.network import log_softmax
from nlu.training import Arrays

_RIDGE = 0.2
_SHARPNESS = 1.5
_GRAM_WEIGHTS = (0.2, 0.3, 0.2)
"""Of words and their pairs, of runs of letters, and of signs. The vectors weigh 1."""
_AXES = 128
"""Every parse reads all the examples' vectors, so only their principal axes are kept."""
_FEW = 8
_BLOCK = 1000


@dataclass(frozen=True, slots=True)
class Message:
    vector: Floats
    """Of unit length."""
    words: Sequence[str]
    signs: Sequence[str] = ()
    """Anything else that is true of the message."""


class Classifier:
    def __init__(self, arrays: Arrays) -> None:
        self.intents: list[str] = arrays["intents"].tolist()
        self._columns = {gram: column for column, gram in enumerate(arrays["grams"].tolist())}
        self._rarity, self._gram_votes = arrays["rarity"], arrays["gram_votes"]
        self._axes, self._vectors, self._votes = (arrays[n] for n in ("axes", "vectors", "votes"))

    def scores(self, message: Message) -> Floats:
        """The log-probability of each of `intents`."""
        columns, values = _weighted(_grams(message), self._columns, self._rarity)
        nearness = _nearness(self._vectors @ unit(message.vector @ self._axes))
        return log_softmax(nearness @ self._votes + values @ self._gram_votes.take(columns, 0))


def train(messages: Sequence[Message], intents: Sequence[str]) -> Arrays:
    from scipy.linalg import lapack
    from scipy.sparse import csr_array

    described = [_grams(message) for message in messages]
    uses = Counter(gram for groups in described for group in groups for gram in group)
    columns = {gram: n for n, gram in enumerate(gram for gram in uses if uses[gram] > 1)}
    rarity = np.log(1 + len(messages) / np.array([uses[gram] for gram in columns], np.float32))
    places, values = zip(*(_weighted(groups, columns, rarity) for groups in described), strict=True)
    starts = np.cumsum([0, *map(len, places)])
    grams = csr_array(
        (np.concatenate(values), np.concatenate(places), starts), (len(messages), len(columns))
    )
    vectors = np.array([message.vector for message in messages], np.float32)
    axes = np.ascontiguousarray(np.linalg.eigh(vectors.T @ vectors)[1][:, -_AXES:])
    vectors = unit(vectors @ axes)
    kernel, across = np.empty((len(messages), len(messages)), np.float32), grams.T.tocsr()
    for first in range(0, len(messages), _BLOCK):
        block = slice(first, first + _BLOCK)
        kernel[block] = _nearness(vectors[block] @ vectors.T) + (grams[block] @ across).toarray()
    kernel[np.diag_indices_from(kernel)] += _RIDGE

    names, wanted = np.unique(intents, return_inverse=True)
    targets = np.eye(len(names), dtype=np.float32)[wanted]
    # So few examples would otherwise be outvoted by their neighbours.
    targets *= np.sqrt(np.maximum(_FEW / targets.sum(axis=0), 1))
    factor, _ = lapack.spotrf(kernel.T, lower=True, overwrite_a=True)
    votes, _ = lapack.spotrs(factor, targets, lower=True)
    inverse, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    left_out = targets - votes / np.einsum("ij,ij->j", inverse, inverse)[:, None]
    votes = np.ascontiguousarray(votes * _calibration(left_out, wanted))
    return {
        "intents": names,
        "grams": np.array(list(columns), str),
        "rarity": rarity,
        "gram_votes": across @ votes,
        "axes": axes,
        "vectors": vectors,
        "votes": votes,
    }


def _nearness(cosines: Floats) -> Floats:
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1)))


def _calibration(scores: Floats, wanted: Rows) -> float:
    """The scale at which these scores, as probabilities, best predict what was wanted."""
    rows = np.arange(len(wanted))
    return max(range(2, 21), key=lambda scale: log_softmax(scores * scale)[rows, wanted].mean())


def _grams(message: Message) -> tuple[list[str], ...]:
    words = [word[:20] for word in message.words]
    pairs = [f"{one} {other}" for one, other in pairwise(["^", *words, "$"])]
    letters = chain.from_iterable(_runs(word) for word in words if not word.startswith("<"))
    groups = (words + pairs, letters, [f"={sign}" for sign in message.signs])
    return tuple(list(dict.fromkeys(group)) for group in groups)


@lru_cache(maxsize=1024)
def _runs(word: str) -> list[str]:
    padded = f" {word} "
    return [f"~{padded[at : at + n]}" for n in (3, 4) for at in range(len(padded) - n + 1)]


def _weighted(
    groups: Sequence[list[str]], columns: dict[str, int], rarity: Floats
) -> tuple[Rows, Floats]:
    found = [
        np.array([columns[gram] for gram in group if gram in columns], int) for group in groups
    ]
    values = [unit(rarity[one]) * weight for one, weight in zip(found, _GRAM_WEIGHTS, strict=True)]
    return np.concatenate(found), np.concatenate(values)
