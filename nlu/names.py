"""Words that are surely a subject, though they look like a need, a format or a price."""

from collections.abc import Iterator

import numpy as np

from kb.arrays import Floats
from nlu.labels import KIND_OF, NAME, NEEDS
from nlu.reading import Passage, Phrase

FAINTEST_TOPIC = 0.03


def sure_names(passage: Passage, subject: Floats, topic: Floats, searching: bool) -> list[Phrase]:
    """`subject` and `topic` hold each word's probability of being one."""
    names = [name for name in passage.cued(NAME) if _is_topic(name, passage, subject, searching)]
    if any(match.label in NEEDS for match in passage.matches):
        names += [*_compounds(passage, topic), *_studied(passage)]
    return names


def _is_topic(name: Phrase, passage: Passage, subject: Floats, searching: bool) -> bool:
    """Whether a concept's name is surely one topic: "learn Hindi"; "board games", not "games"."""
    within = {KIND_OF.get(match.label) for match in passage.matches if match.overlaps(name)}
    if within & {"level", "free"}:
        return False
    if any(cue.end == name.start for cue in passage.cued("aiming")):
        return not within & {"format", "provider"} or name.end - name.start > 1
    enough = FAINTEST_TOPIC if searching and not within else 0.5
    likely = subject[name.start : name.end].max() > enough or within == {"format"}
    return name.end - name.start > 1 and bool(likely)


def _compounds(passage: Passage, topic: Floats) -> Iterator[Phrase]:
    """ "Blind signatures" and "treating glaucoma" are subjects. "Deaf SQL" holds a need."""
    extents = {(match.start, match.end) for match in passage.matches if not match.negated}
    others = (*passage.cued(NAME), *passage.cued("suiting"), *passage.matches)
    taken = {place for one in others for place in range(one.start, one.end)}
    topical = set(np.flatnonzero(topic > 0.5).tolist()) - taken
    asked = {cue.end for cue in passage.cues if cue.label in ("self", "requiring")}
    declared = {cue.end for cue in passage.cued("declared")}
    for cue in (one for one in passage.cued("two_faced") if one.end not in declared):
        before, after = cue.start - 1 in topical, cue.end in topical
        if (cue.start, cue.end) in extents and cue.start not in asked and (before or after):
            yield Phrase(NAME, cue.start - before, cue.end + after)


def _studied(passage: Passage) -> Iterator[Phrase]:
    """A diagnosis that nobody owns is a subject: "videos on epilepsy", "dyslexia and maths".

    One that stands alone, as in "python, dyslexia", is still a need.
    """
    owned = passage.covered("owned")
    about = {cue.end for cue in passage.cued("concerning")}
    links = [] if passage.cued("speaker") else passage.cued("linking")
    needs = {match.end for match in passage.matches if match.label in NEEDS}
    for cue in passage.cued("diagnosis"):
        linked = any(link.end == cue.start or link.start == cue.end for link in links)
        listed = len(needs) > 1  # "dyslexia and no flashing"
        spoken_of = cue.start in about or (linked and not listed)
        if spoken_of and cue.end in needs and cue.start not in owned:
            yield Phrase(NAME, cue.start, cue.end)
