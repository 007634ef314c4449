"""Which items a clause points at, and in which list."""

from collections.abc import Iterator
from itertools import pairwise

from nlu import quantities, vocabulary
from nlu.reading import Passage, Phrase

_LONGEST_NAME = 3
_MOST_TRIES = 3


def positions(passage: Passage, refusing: bool) -> Iterator[int]:
    """Less those taken back, as in "2, no 5", or set aside, as in "2, not 3".

    In a clause that is `refusing` items, "not 3" is what is meant.
    """
    refs = [one for one in passage.phrases if one.label == "ref" and not _is_pronoun(passage, one)]
    ends: dict[int, set[str]] = {}
    for cue in passage.cues:
        ends.setdefault(cue.end, set()).add(cue.label)
    dropped = set()
    for one, other in pairwise(refs):
        between = {label for end in range(one.end + 1, other.end) for label in ends.get(end, ())}
        if "correction" in between and "pairing" not in between:
            dropped.add(one)
    spared = [cue.end for cue in passage.cued("countermand")]
    dropped |= {one for one in refs if any(0 <= one.start - end <= 1 for end in spared)}
    if not refusing:
        dropped |= {one for one in refs if one.start and passage.words[one.start - 1].text == "not"}
    for phrase in [one for one in refs if one not in dropped] or refs:
        yield from quantities.positions(passage.words[phrase.start : phrase.end])


def _is_pronoun(passage: Passage, phrase: Phrase) -> bool:
    """ "That one" is the item last spoken of, and "the MIT one" is named: neither is item 1."""
    lead = [word.text for word in passage.words[max(phrase.start - 2, 0) : phrase.start]]
    if passage.spelling(phrase) == ["one"] and "the" in lead:
        return True
    *before, last = (word.text for word in passage.words[max(phrase.end - 2, 0) : phrase.end])
    return last in ("one", "won") and before in (["that"], ["this"], ["which"], ["other"])


def list_name(passage: Passage) -> Phrase | None:
    """The words that name an earlier list: "the first from the astronomy list"."""
    ref_ends = {phrase.end for phrase in passage.phrases if phrase.label == "ref"}
    topics = [phrase for phrase in passage.phrases if phrase.label == "topic"]
    tables, words = vocabulary.tables(), passage.words
    for cue in passage.cued("list_name")[:_MOST_TRIES] if ref_ends else ():
        start = cue.start
        while start and start not in ref_ends and words[start - 1].text not in tables.topic_edges:
            start -= 1
        name = Phrase("topic", start, cue.start)
        # "The second python one" names a list; "1 is a good one" does not.
        sure = words[cue.start].text not in ("one", "ones") or any(map(name.overlaps, topics))
        if (
            sure
            and 0 < cue.start - start <= _LONGEST_NAME
            and words[start].text not in tables.not_lists
        ):
            return name
    return None
