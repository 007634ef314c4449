"""From the tagger's probabilities and the matchers' proposals to what a passage states."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from kb import english
from kb.arrays import Floats
from nlu import vocabulary
from nlu.labels import FORMATS, KIND_OF, KINDS, LABELS, NAME, NEEDS, OUTSIDE, SUBJECTS
from nlu.names import FAINTEST_TOPIC, sure_names
from nlu.reading import Passage, Phrase, Word
from nlu.stances import is_preferred, stances

_KIND_NAMES = tuple(KINDS)
_SUBJECT = _KIND_NAMES.index("subject")
_TOPIC = LABELS.index("topic")
_MEMBERS = np.array([[label in KINDS[kind] for kind in KINDS] for label in LABELS], np.float32)
_REFUSALS = np.array([label.startswith(("no_", "not_")) for label in LABELS], np.float32)

_BACKING = {"need": 0.5, "language": 0.5, "ref": 0.4, "schedule": 0.4}
_USUAL_BACKING = 0.25
"""The probability at which the tagger upholds a proposal."""
_OVERRULING = 0.85
"""The probability at which it upholds one that the matcher found negated."""
_UNAIDED = 0.55
"""The probability at which it adds a label that nothing proposed."""
_PULL = 2.0
"""How much likelier a word is to be part of a subject when its neighbour is."""
_FAINTEST_NEED = 0.15
_BRIEF = ("short", "quick", "brief")
_SHORT_THINGS = ("selling", "fiction", "film", "films", "circuit", "circuits")
_INNER_MARKS = ("-", "/", ".", "+")


def decode(passage: Passage, chances: Floats) -> list[Phrase]:
    """`chances` has a row for each word and a column for each label."""
    kinds = chances @ _MEMBERS
    names = sure_names(passage, kinds[:, _SUBJECT], chances[:, _TOPIC], _seems(passage, "find"))
    phrases = list(_upheld(passage, chances, kinds, names))
    proposed = np.zeros(len(kinds), bool)
    best = _likeliest_kinds(passage, kinds, bool(phrases))
    for name in names:
        best[name.start : name.end] = ["subject"] * (name.end - name.start)
    for cue in passage.cued("keep_free"):  # "keep Fridays free" is no price
        best[cue.start : cue.end] = ["schedule"] * (cue.end - cue.start)
    for phrase in phrases:
        best[phrase.start : phrase.end] = [KIND_OF[phrase.label]] * (phrase.end - phrase.start)
        proposed[phrase.start : phrase.end] = True
    for idiom in (match for match in passage.matches if match.label == "idiom"):
        proposed[idiom.start : idiom.end] = True  # it only looks like a need or a constraint
    # The values of these two are read from a whole run of words, whatever was proposed in it.
    phrases = [one for one in phrases if one.label not in ("ref", "schedule")]
    _reread_times(passage.words, best)
    _reread_brevity(passage, best)
    for kind, start, end in _runs(best):
        if kind == "subject":
            phrases += _subjects(passage.words, chances, start, end, names)
        elif kind in ("ref", "schedule"):
            phrases.append(Phrase(kind, start, end))
        elif kind != OUTSIDE and not proposed[start:end].any():
            label, chance = _likeliest(KINDS[kind], chances[start:end])
            phrases += [Phrase(label, start, end)] * (chance >= _UNAIDED)
    if _seems(passage, "state_needs") and not any(one.label in NEEDS for one in phrases):
        phrases += _faint_need(passage, chances, phrases)
    if passage.cued("equipment") and not passage.matches:  # "I only have a phone" is no need
        phrases = [one for one in phrases if one.label not in NEEDS]
    return sorted(stances(phrases, passage), key=lambda phrase: phrase.start)


def _upheld(
    passage: Passage, chances: Floats, kinds: Floats, names: list[Phrase]
) -> Iterator[Phrase]:
    """The matchers' proposals that stand."""
    denials = {cue.end for cue in passage.cues if cue.label in ("denial", "someone_else")}
    days_off = {cue.end for cue in passage.cued("keep_free")}
    avowals = {cue.end for cue in passage.cued("self")}
    articles = {at for at, word in enumerate(passage.words) if word.text in ("a", "an")}
    avowals |= {at + 1 for at in avowals & articles}  # "I have a learning difficulty"
    declared = {cue.end for cue in passage.cued("declared")}
    for match in passage.matches:
        if (match.label == "free" and match.end in days_off) or any(map(match.overlaps, names)):
            continue
        own_need = match.label in NEEDS and match.end in declared and not match.negated
        if own_need or _qualifies(match, kinds) or _is_medium(match, passage, chances):
            yield match
        elif one := _weighed(match, chances, kinds, match.start in denials, match.start in avowals):
            wanted = match.label in FORMATS and not match.negated and is_preferred(match, passage)
            yield match if wanted else one


def _reread_times(words: list[Word], kinds: list[str]) -> None:
    """No timetable is meant by "evening!", "night photography" or "the fall of Rome"."""
    tables = vocabulary.tables()
    for at, word in enumerate(words[:-1]):
        daily = f"{word.text}s" in tables.day_parts
        if not daily and word.text not in tables.terms:
            continue
        if kinds[at] not in ("schedule", "subject", OUTSIDE) or kinds[at - 1 : at] == ["schedule"]:
            continue
        definite = at > 0 and words[at - 1].text == "the"
        if not daily and words[at + 1].text in ("term", "semester"):
            kinds[at : at + 2] = ["schedule"] * 2
        elif not daily and _is_of_something(words[at + 1 :]):
            last = at + 2 + (words[at + 2].text == "the")
            kinds[at : last + 1] = ["subject"] * (last + 1 - at)
        elif kinds[at + 1] == "subject" and (daily or definite):
            kinds[at] = "subject"
        elif daily and at == 0 and words[1].text in ("!", ","):
            kinds[at] = OUTSIDE


def _reread_brevity(passage: Passage, kinds: list[str]) -> None:
    """In "short SQL videos" it is the videos that are short. "Short selling" is a subject."""
    words, formats = passage.words, {one.start for one in passage.matches if one.label in FORMATS}
    for name in (one for one in passage.cued(NAME) if words[one.start].text not in _SHORT_THINGS):
        before = name.start - 1
        if before >= 0 and words[before].text in _BRIEF and before not in passage.covered(NAME):
            after = words[name.end].text if name.end < len(words) else None
            if name.end in formats or after in vocabulary.tables().topic_edges:
                kinds[before] = OUTSIDE


def _is_of_something(words: list[Word]) -> bool:
    """As "of the Roman empire" is, and "of next year" is not."""
    named = [word.text for word in words[:3] if word.text != "the"]
    if len(named) < 2 or named[0] != "of":
        return False
    return named[1].isalpha() and named[1] not in english.stop_words()


def _faint_need(passage: Passage, chances: Floats, stated: list[Phrase]) -> list[Phrase]:
    """A statement of needs must state one, however indirectly."""
    if passage.matches or stated:
        vetoed = (one for one in passage.matches if one.label in NEEDS and not one.negated)
        own = bool(passage.cued("self"))
        return [one for one in vetoed if own and not any(map(one.overlaps, stated))]
    needs = chances[:, [LABELS.index(need) for need in NEEDS]]
    place, column = divmod(int(needs.argmax()), len(NEEDS))
    return [Phrase(NEEDS[column], place, place + 1)] if needs.max() > _FAINTEST_NEED else []


def _seems(passage: Passage, intent: str) -> bool:
    return bool(passage.hunch.get(intent, -np.inf) > np.log(0.5))


def _is_medium(match: Phrase, passage: Passage, chances: Floats) -> bool:
    """Whether this is the language of "SQL in Spanish", and not of "women in Spanish art"."""
    if match.label != "language" or match.negated:
        return False
    before = {cue.label for cue in passage.cues if match.start - 1 <= cue.end <= match.start}
    breaks = {one.start for one in (*passage.matches, *passage.cued("boundary"))}
    topics = np.delete(chances[:, _TOPIC], slice(match.start, match.end))
    return (
        any(cue.end == match.start for cue in passage.cued("medium"))
        and not before & {"wanting", "having"}
        and match.end in breaks | {len(chances)}
        and bool(topics.max() > 0.5)
    )


def _qualifies(match: Phrase, kinds: Floats) -> bool:
    """A price or a level straight before a topic is no part of it. "Free will" is an idiom."""
    plain = KIND_OF.get(match.label) in ("free", "level") and not (match.negated or match.waived)
    joined = kinds[match.start : match.end + 1, _SUBJECT]
    return plain and match.end < len(kinds) and bool(joined.min() > 0.5)


def _weighed(
    match: Phrase, chances: Floats, kinds: Floats, denied: bool, avowed: bool
) -> Phrase | None:
    """The proposal as the tagger would have it, if at all.

    It is `denied` straight after words such as "I'm not", and `avowed` after "I'm" or "I use".
    """
    kind = KIND_OF.get(match.label)
    if kind is None:
        return None
    own, column = slice(match.start, match.end), _KIND_NAMES.index(kind)
    backing, subject = kinds[own, column].max(), kinds[own, _SUBJECT].mean()
    if kind == "level" and match.negated and (denied or backing < _OVERRULING):
        return match if subject < 0.5 else None
    if match.waived or (avowed and kind == "need" and not match.negated):
        return match if subject < 0.5 else None
    if backing < _BACKING.get(kind, _USUAL_BACKING) or subject > 0.7:
        return None
    if kind in ("format", "provider"):
        refused = (chances[own] @ (_REFUSALS * _MEMBERS[:, column])).sum() / kinds[
            own, column
        ].sum()
        if refused > (0.02 if match.negated else 0.7):
            refusal = f"no_{match.label}" if match.label in FORMATS else "not_provider"
            return replace(match, label=refusal, negated=False)
    elif kind in ("need", "free", "language") and (denied or backing < _OVERRULING):
        return match
    return replace(match, negated=False)


def _likeliest_kinds(passage: Passage, kinds: Floats, states_anything: bool) -> list[str]:
    best = kinds.argmax(axis=1)
    subject = kinds[:, _SUBJECT]
    idle = not states_anything and not best.any()
    if idle and _seems(passage, "find") and subject.max() > FAINTEST_TOPIC:
        best[subject.argmax()] = _SUBJECT  # a search must be for something
    pulled = subject * _PULL > kinds.max(axis=1)
    words = passage.words
    for order in (range(len(best)), range(len(best) - 1, -1, -1)):
        for last, place in pairwise(order):
            joined = _is_one_word(words, min(last, place))
            if best[last] == _SUBJECT and (pulled[place] or joined):
                best[place] = _SUBJECT
    return [_KIND_NAMES[column] for column in best]


def _is_one_word(words: list[Word], place: int) -> bool:
    """Whether this word and the next are written as one, as in "d3" and "tcp/ip"."""

    def holds(at: int) -> bool:
        if words[at].text[0].isalnum():
            return True
        inner = 0 < at < len(words) - 1 and words[at].text in _INNER_MARKS
        return inner and words[at - 1].end + 1 == words[at + 1].start

    return words[place].end == words[place + 1].start and holds(place) and holds(place + 1)


def _runs(kinds: list[str]) -> Iterator[tuple[str, int, int]]:
    start = 0
    for kind, run in groupby(kinds):
        end = start + len(list(run))
        yield kind, start, end
        start = end


def _likeliest(labels: tuple[str, ...], chances: Floats) -> tuple[str, float]:
    means = chances.mean(axis=0)
    label = max(labels, key=lambda one: means[LABELS.index(one)])
    return label, float(means[LABELS.index(label)])


def _subjects(
    words: list[Word], chances: Floats, start: int, end: int, names: list[Phrase]
) -> Iterator[Phrase]:
    tables = vocabulary.tables()
    named = {place for name in names for place in range(name.start, name.end)}

    def is_edge(place: int) -> bool:
        text = words[place].text
        unsure = text in ("the", "of") or chances[place] @ _MEMBERS[:, _SUBJECT] < 0.9
        doubtful = text in tables.topic_edges and unsure
        return place not in named and (doubtful or not any(map(str.isalnum, text)))

    joints = (words[at].text in tables.topic_joints and at not in named for at in range(start, end))
    pieces = ["" if joint else "subject" for joint in joints]
    for kind, first, last in _runs(pieces):
        first, last = start + first, start + last
        while first < last and is_edge(first):
            first += 1
        while first < last and is_edge(last - 1):
            last -= 1
        if kind and first < last:
            yield Phrase(_likeliest(SUBJECTS, chances[first:last])[0], first, last)
