"""A vector for each word, and one for the passage, from a single pass of the encoder."""

from bisect import bisect_left

import numpy as np

from kb.arrays import unit
from kb.encoder import default_encoder
from nlu.reading import Passage, Reading, Word

_WINDOW = 50
"""Words in a pass. The encoder reads 128 pieces at most, and a need may come last in a ramble."""
_LONGEST_WORD = 30


class WordEncoder:
    def __init__(self) -> None:
        self._encoder = default_encoder()

    def __call__(self, reading: Reading) -> None:
        for passage in reading.passages:
            if not passage.ranking:
                self.encode(passage)

    def encode(self, passage: Passage) -> None:
        rows, means = [], []
        for first in range(0, len(passage.words), _WINDOW):
            words = passage.words[first : first + _WINDOW]
            text, starts = _spelled(words)
            pieces = self._encoder.pieces(text)
            inner = pieces.vectors[1:-1]  # without the marks that open and close the text
            shares = np.zeros((len(words), len(inner)), np.float32)
            for piece, (_, end) in enumerate(pieces.offsets[1:-1]):
                shares[bisect_left(starts, end) - 1, piece] = 1
            rows.append(unit(shares @ inner))
            means.append(pieces.mean)
        if len(rows) == 1:
            passage.vectors, passage.meaning = rows[0], means[0]
        elif rows:
            passage.vectors = np.concatenate(rows)
            passage.meaning = unit(np.sum(means, axis=0))


def _spelled(words: list[Word]) -> tuple[str, list[int]]:
    """The words as the preprocessor spells them, and where each starts."""
    text, starts, end = "", [], words[0].start
    for word in words:
        text += " " * (word.start > end)
        starts.append(len(text))
        text += word.text[:_LONGEST_WORD]
        end = word.end
    return text, starts
