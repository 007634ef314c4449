"""Where a message may hold several requests. The models then judge whether it does."""

from itertools import pairwise

from nlu.matcher import default_matcher
from nlu.reading import Passage, Phrase, Reading

MOST_CLAUSES = 5
_MOST_WORDS = 80
"""A longer message is a story, and is read whole."""
_OPEN_ENDED = frozenset({"find", "path", "quiz"})
"""What follows one of these belongs to it, unless it is a command too."""


class ClauseSplitter:
    def __call__(self, reading: Reading) -> None:
        whole = reading.whole
        if len(whole.words) > _MOST_WORDS or not whole.cued("command"):
            return
        extents = _clauses(whole)
        if len(extents) > MOST_CLAUSES:  # the last takes in the rest
            extents[MOST_CLAUSES - 1 :] = [(extents[MOST_CLAUSES - 1][0], extents[-1][1])]
        if len(extents) > 1:
            reading.parts = [Passage(whole.words[start:end]) for start, end in extents]
            for part in reading.parts:
                default_matcher().match(part)


def _clauses(passage: Passage) -> list[tuple[int, int]]:
    negated = {cue.end for cue in passage.cued("negator")}
    commands = [cue for cue in passage.cued("command") if cue.start not in negated]
    clauses: list[tuple[int, int]] = []
    current: set[str | None] = set()
    for start, end in _segments(passage):
        own = {cue.value for cue in commands if start <= _anchor(passage, cue) < end}
        if clauses and not _is_new(passage, (start, end), own, current):
            clauses[-1] = (clauses[-1][0], end)
            current |= own
        else:
            clauses.append((start, end))
            current = own
    return clauses


def _anchor(passage: Passage, command: Phrase) -> int:
    """A word of the command that is no pause, as "but" in "but not 3" is."""
    return command.start + (passage.words[command.start].text == "but")


def _segments(passage: Passage) -> list[tuple[int, int]]:
    """The stretches between pauses."""
    paused = passage.covered("pause")
    cuts = [-1, *sorted(paused), len(passage.words)]
    lead = max((cue.end for cue in passage.cued("lead_in")), default=0)  # "go on then, save it"
    return [(cut + 1, end) for cut, end in pairwise(cuts) if cut + 1 < end and end > lead]


def _is_new(
    passage: Passage, segment: tuple[int, int], own: set[str | None], current: set[str | None]
) -> bool:
    start, end = segment
    if own:
        follows = "then" in (word.text for word in passage.words[max(start - 2, 0) : start])
        return not own <= current and (bool(current) or follows or not own <= _OPEN_ENDED)
    references = [match for match in passage.matches if match.label == "ref"]
    only_refers = end - start <= 3 and any(start <= match.start < end for match in references)
    return bool(current) and not current & _OPEN_ENDED and not only_refers
