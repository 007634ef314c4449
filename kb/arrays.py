"""Names for the array types that pass between layers."""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Rows: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

_TINY = 1e-9


def unit(vectors: Floats) -> Floats:
    if vectors.ndim == 1:  # a turn has a dozen of these, and each call into numpy counts
        return np.asarray(vectors / max(math.sqrt(vectors.dot(vectors)), _TINY), np.float32)
    lengths = np.sqrt(np.vecdot(vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, _TINY), np.float32)


def top(scores: Floats, count: int) -> Rows:
    """Positions of the highest scores, best first."""
    costs = -scores
    if len(costs) <= count:
        return costs.argsort(kind="stable")
    best = costs.argpartition(count)[:count]
    best.sort()
    return best[costs[best].argsort(kind="stable")]
