"""A small convolutional network that labels each word, and the message, at once.

A word enters as its encoder vector plus an embedding for each of its lexical features. Each layer
mixes it with its two neighbours and with a summary of the whole message. Learning the intent from
the same layers teaches them, for one, that "free" sets no price in a question about an item.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from kb import progress
from kb.arrays import Floats, Rows
from nlu.training import Arrays

_LAYERS = 2
_BATCH = 48
_RATE = 0.004
_DROPOUT = 0.2
_FEATURE_DROPOUT = 0.2
_SMOOTHING = 0.05
_INPUT_SCALE = 10.0
"""Brings the parts of a unit vector near the size of an embedding's."""


@dataclass(frozen=True, slots=True)
class Sample:
    vectors: Floats
    features: Rows
    """For each word, rows of the embedding table. Row 0 stands for no feature."""
    labels: Rows
    intent: int


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)))


class Pass:
    """One run forward over messages of equal length, which remembers enough to run backward.

    Arrays are shaped (messages, words, width). With a random source, it drops units as it goes.
    """

    def __init__(
        self,
        weights: Arrays,
        vectors: Floats,
        features: Rows,
        chance: np.random.Generator | None = None,
    ) -> None:
        self._weights, self._chance = weights, chance
        if chance:
            vectors = vectors * _kept(chance, vectors.shape, _DROPOUT)
            features = features * (_kept(chance, features.shape, _FEATURE_DROPOUT) > 0)
        self._vectors, self._features = vectors * _INPUT_SCALE, features
        self._gates: list[Floats] = []
        self._layers: list[tuple[Floats, Floats, Floats]] = []
        embedded = weights["embeddings"][self._features].sum(axis=2)
        state = self._fire(_times(self._vectors, weights["input"]) + embedded)
        for layer in range(_LAYERS):
            window, summary = _window(state), state.max(axis=1)
            self._layers.append((state, window, summary))
            context = summary @ weights[f"context{layer}"] + weights[f"bias{layer}"]
            state = state + self._fire(_times(window, weights[f"window{layer}"]) + context[:, None])
        self._state = state
        mean = state.sum(axis=1) / state.shape[1]
        self._summary = np.concatenate([state.max(axis=1), mean], axis=1)
        self.labels = log_softmax(_times(state, weights["labels"]))
        self.intents = log_softmax(self._summary @ weights["intents"])

    def gradients(self, labels: Rows, intents: Rows) -> tuple[Arrays, Rows]:
        """The slope of the loss for each weight; for the embeddings, only of the rows returned."""
        from scipy.sparse import csr_array

        weights, state = self._weights, self._state
        of_labels = _error(self.labels, labels, 0.0)
        of_intents = _error(self.intents, intents, _SMOOTHING)
        slopes = {"labels": _outer(state, of_labels), "intents": self._summary.T @ of_intents}
        of_peak, of_mean = np.split(of_intents @ weights["intents"].T, 2, axis=1)
        slope = _times(of_labels, weights["labels"].T) + of_mean[:, None] / state.shape[1]
        _add_at_peaks(slope, state, of_peak)
        for layer in reversed(range(_LAYERS)):
            state, window, summary = self._layers[layer]
            inner = slope * self._gates[layer + 1]
            total = inner.sum(axis=1)
            slopes[f"window{layer}"] = _outer(window, inner)
            slopes[f"context{layer}"] = summary.T @ total
            slopes[f"bias{layer}"] = total.sum(axis=0)
            before, own, after = np.split(_times(inner, weights[f"window{layer}"].T), 3, axis=2)
            slope += own
            slope[:, :-1] += before[:, 1:]
            slope[:, 1:] += after[:, :-1]
            _add_at_peaks(slope, state, total @ weights[f"context{layer}"].T)
        slope *= self._gates[0]
        slopes["input"] = _outer(self._vectors, slope)
        rows, places = np.unique(self._features.ravel(), return_inverse=True)
        starts = np.arange(0, len(places) + 1, self._features.shape[2])
        uses = csr_array((np.ones(len(places), np.float32), places, starts))
        slopes["embeddings"] = (uses.T @ _flat(slope))[rows > 0]
        return slopes, rows[rows > 0]

    def _fire(self, inputs: Floats) -> Floats:
        gate: Any = inputs > 0
        if self._chance:
            gate = gate * _kept(self._chance, inputs.shape, _DROPOUT)
        self._gates.append(gate)
        return inputs * self._gates[-1]


def _kept(chance: np.random.Generator, shape: tuple[int, ...], dropped: float) -> Floats:
    draws = chance.integers(0, 256, shape, np.uint8)
    return (draws >= round(256 * dropped)) * np.float32(1 / (1 - dropped))


def train(
    samples: Sequence[Sample], features: int, labels: int, intents: int, width: int, epochs: int
) -> Arrays:
    chance = np.random.default_rng(0)
    shapes = {
        "input": (samples[0].vectors.shape[1], width),
        "labels": (width, labels),
        "intents": (2 * width, intents),
        **{f"window{layer}": (3 * width, width) for layer in range(_LAYERS)},
        **{f"context{layer}": (width, width) for layer in range(_LAYERS)},
    }
    weights: Arrays = {
        name: chance.standard_normal(shape, np.float32) * (2 * shape[0]) ** -0.5
        for name, shape in shapes.items()
    }
    weights["embeddings"] = np.zeros((features, width), np.float32)
    weights |= {f"bias{layer}": np.zeros(width, np.float32) for layer in range(_LAYERS)}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    batches = [batch for _ in range(epochs) for batch in _batches(samples, chance)]
    for step, batch in enumerate(progress.track(batches, "Learning to read", len(batches))):
        vectors, rows, wanted = (
            np.array([getattr(one, part) for one in batch])
            for part in ("vectors", "features", "labels")
        )
        slopes, used = Pass(weights, vectors, rows, chance).gradients(
            wanted, np.array([one.intent for one in batch])
        )
        rate = _RATE * min((step + 1) / 200, 1 - step / len(batches))
        for name, slope in slopes.items():  # RMSProp
            part = used if name == "embeddings" else slice(None)
            squares[name][part] = square = 0.99 * squares[name][part] + 0.01 * slope * slope
            weights[name][part] -= rate * slope / np.sqrt(square + 1e-6)
    return weights


def _batches(samples: Sequence[Sample], chance: np.random.Generator) -> Iterator[list[Sample]]:
    by_length: dict[int, list[Sample]] = {}
    for place in chance.permutation(len(samples)):
        by_length.setdefault(len(samples[place].labels), []).append(samples[place])
    batches = [
        group[first : first + _BATCH]
        for group in by_length.values()
        for first in range(0, len(group), _BATCH)
    ]
    return (batches[place] for place in chance.permutation(len(batches)))


def _window(state: Floats) -> Floats:
    width = state.shape[2]
    window = np.zeros((*state.shape[:2], 3 * width), np.float32)
    window[:, 1:, :width] = state[:, :-1]
    window[:, :, width:-width] = state
    window[:, :-1, -width:] = state[:, 1:]
    return window


def _add_at_peaks(slope: Floats, state: Floats, of_peak: Floats) -> None:
    messages, units = np.ogrid[: state.shape[0], : state.shape[2]]
    slope[messages, state.argmax(axis=1), units] += of_peak


def _error(logs: Floats, wanted: Rows, smoothing: float) -> Floats:
    count = logs.shape[-1]
    target = np.eye(count, dtype=np.float32)[wanted] * (1 - smoothing) + smoothing / count
    return np.asarray(np.exp(logs) - target)


def _flat(array: Floats) -> Floats:
    return array.reshape(-1, array.shape[-1])


def _times(array: Floats, matrix: Floats) -> Floats:
    """As `@`, which would make a separate, slower product for each message."""
    return (_flat(array) @ matrix).reshape(*array.shape[:-1], -1)


def _outer(inputs: Floats, slope: Floats) -> Floats:
    return _flat(inputs).T @ _flat(slope)
