"""What a ranking stage is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kb.arrays import Floats
from kb.catalogue import Catalogue
from recommender.collaborative.clues import Clues
from recommender.collaborative.model import Model
from recommender.collaborative.training import Crowd
from recommender.gate import Admission
from recommender.pool import Pool
from recommender.profile import Profile
from recommender.request import Request
from recommender.results import Reason
from recommender.serendipity.reviews import Reviews
from recommender.taste import Taste, taste_of

NAT = 0.1
"""What a pick's total gains when its odds of being taken grow by a factor of e."""


@dataclass(frozen=True)
class Learned:
    """The snapshots beside the catalogue's. One that has nothing to say is left out."""

    model: Model | None = None
    reviews: Reviews | None = None


@dataclass(frozen=True)
class Context:
    """All that a stage may look at."""

    catalogue: Catalogue
    request: Request
    profile: Profile
    admission: Admission
    learned: Learned = field(default_factory=Learned)

    @cached_property
    def taste(self) -> Taste:
        return taste_of(self.catalogue, self.profile.traces)

    @property
    def crowd(self) -> Crowd | None:
        return self.learned.model.crowd if self.learned.model else None

    @cached_property
    def clues(self) -> Clues | None:
        return self.taste.clues(self.crowd) if self.crowd else None

    def scores(self, size: int, subjects: Sequence[str]) -> dict[int, float]:
        """Theirs on items below `size`; and on the subjects' quizzes, numbered from `size`."""
        found = {item: score for item, score in self.taste.history.scores.items() if item < size}
        for placement in self.profile.placements:
            if placement.score is not None and placement.concept in subjects:
                found[size + subjects.index(placement.concept)] = placement.score
        return found


@dataclass(frozen=True)
class Stage:
    name: str
    weight: float
    """The default. A weight of 0 switches the stage off."""
    score: Callable[[Context, Pool], Floats | None] | None = None
    """A score for each row, or None to abstain. A pool's signal of this name comes first."""
    reason: Callable[[Context, Pool, int], Reason | None] | None = None
    """Why it favoured the candidate at this position of the pool."""
    topical: bool = False
    """Says how well a resource fits the topic. A pick gives one such reason, not all."""
