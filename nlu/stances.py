"""Where the wording settles whether a subject or an act is wanted, whatever the models say."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from nlu import vocabulary
from nlu.labels import KIND_OF, NEEDS, SUBJECTS
from nlu.parse import Cue
from nlu.reading import Passage, Phrase


def stances(phrases: list[Phrase], passage: Passage) -> Iterator[Phrase]:
    """The phrases, with the tagger overruled where the wording leaves no doubt."""
    resumed = {cue.end for cue in passage.cued("cue") if cue.value == Cue.RETURN}
    refused = {cue.end for cue in passage.cued("refusal")}
    lacked = {cue.end for cue in passage.cued("lacking")}
    disliked = {cue.end for cue in passage.cued("averse")}
    disliked |= {at + 1 for at, word in enumerate(passage.words) if word.text == "nothing"}
    kept = {cue.end for cue in passage.cued("countermand")}
    wants_another = any(
        one.label == "topic" and one.start not in refused | lacked for one in phrases
    )
    for one in phrases:
        if one.waived and not kept.isdisjoint((one.start, one.start - 1)):
            yield replace(one, waived=False)  # "don't drop the captions"
        elif one.label not in SUBJECTS:
            if not _only_bears_a_need(one, phrases, passage):
                yield one
        elif _is_tag(one, passage):
            continue
        elif one.label == "topic" and one.start in disliked and _is_last_word(one, passage):
            yield replace(one, label="not_topic")
        elif one.start in resumed or (one.label == "not_topic" and is_preferred(one, passage)):
            yield replace(one, label="topic")  # "no, go back to poetry"; "just poetry then"
        elif one.start in lacked:  # "I'm no good with computers"
            if not wants_another:
                yield replace(one, label="topic")
            elif one.label == "not_topic":
                yield one
        elif one.label == "topic" and one.start in refused and one.start > 1 and wants_another:
            yield replace(one, label="not_topic")  # "maths, no geometry"
        else:
            yield one


def is_preferred(phrase: Phrase, passage: Passage) -> bool:
    """Whether it comes straight after words such as "I'd rather", and is not then turned down."""
    led = any(cue.end == phrase.start for cue in passage.cued("preferring"))
    return led and not any(cue.start >= phrase.end for cue in passage.cued("negator_after"))


def is_countermanded(intent: str, passage: Passage) -> bool:
    """ "Don't hide it" and "I haven't finished 2" look much like their opposites."""
    if not any(cue.value == intent for cue in passage.cued("countermand")):
        return False
    covered = passage.covered("countermand")
    rest = (word.text for place, word in enumerate(passage.words) if place not in covered)
    return _verbs(intent).isdisjoint(rest)  # "don't delete it all, just forget the Java"


@cache
def _verbs(intent: str) -> frozenset[str]:
    return frozenset(each[-1] for each in vocabulary.phrases("cues")[f"countermand:{intent}"])


def _only_bears_a_need(one: Phrase, phrases: list[Phrase], passage: Passage) -> bool:
    """ "No videos without captions" asks for captions, and sets no condition on format."""
    if KIND_OF[one.label] != "format":
        return False
    hedged = any(cue.start == one.end for cue in passage.cued("proviso"))
    return hedged and any(other.label in NEEDS and other.start > one.end for other in phrases)


def _is_last_word(subject: Phrase, passage: Passage) -> bool:
    """ "I hate maths but need it" is not the last word on maths."""
    return not any(cue.start >= subject.end for cue in passage.cued("relenting"))


def _is_tag(subject: Phrase, passage: Passage) -> bool:
    """The last word of "nothing too long, mind" is a habit of speech."""
    if not any(cue.start == subject.start for cue in passage.cued("tag")):
        return False
    led = any(cue.end == subject.start for cue in passage.cued("aiming"))
    return not led and any(0 <= subject.start - one.end <= 1 for one in passage.matches)
