"""The word lists of data/vocabulary/replies.yml, and picking an option by them."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from rapidfuzz.fuzz import ratio

from kb.datafiles import DATA, read_yaml
from kb.words import words

_CLOSE = 84
_LONGEST_TERM = 2
_IT = re.compile(r"(?:^|\b(\w+) )IT\b(?!['’]| support| infrastructure| operations)")


@cache
def vocabulary(name: str) -> Any:
    return _lists()[name]


@cache
def _lists() -> Any:
    return read_yaml(DATA / "vocabulary" / "replies.yml")


def says(text: str, name: str) -> bool:
    return says_any(text, vocabulary(name))


def says_any(text: str, listed: Sequence[str]) -> bool:
    spaced = f" ^ {' '.join(words(text))} $ "
    return any(f" {phrase} " in spaced for phrase in listed)


def takes_up(text: str, offer: str) -> bool:
    """ "Go on then, drop it" is a yes to "Shall I drop that?", and hides no item."""
    said, verbs = set(words(text)), set(words(offer)).intersection(vocabulary("offer_verbs"))
    assent = verbs.union(vocabulary("assent"))
    plain = said <= assent.union(vocabulary("assent_padding"))
    return plain and said != {"go"} and not said.isdisjoint(assent)


def spelled_out(text: str) -> str:
    """Only its capitals tell the subject IT from the pronoun, and the pipeline ignores case."""

    def spell(found: re.Match[str]) -> str:
        is_subject = found[1] is None or found[1].lower() in vocabulary("before_it")
        return f"{found[0][:-2]}information technology" if is_subject else found[0]

    return text if text.isupper() and text != "IT" else _IT.sub(spell, text)


def asked_about(text: str) -> str | None:
    """The term that a question such as "what is entropy" wants explained."""
    said = " ".join(words(text))
    lead = next((each for each in vocabulary("defining") if said.startswith(f"{each} ")), None)
    term = said.removeprefix(lead).removesuffix(" mean").split() if lead else []
    return " ".join(_bare(term)) if 0 < len(_bare(term)) <= _LONGEST_TERM else None


def consents(text: str) -> bool:
    said, consent = set(words(text)), set(vocabulary("consent"))
    plain = said <= consent.union(vocabulary("consent_padding"))
    return plain and "?" not in text and not said.isdisjoint(consent)


def chosen(text: str, options: Sequence[str], lettered: bool = False) -> int | None:
    """The option that the whole text picks: by its words, its number or its letter."""
    exact = [n for n, option in enumerate(options) if option.casefold() == text.casefold()]
    if exact and not (len(text) == 1 and _by_mark([text.casefold()], len(options), lettered) >= 0):
        return exact[0]
    said = words(text)
    for kept in (said, _unhedged(said), _unhedged(_undoubted(said))):
        if (mark := _by_mark(kept, len(options), lettered)) >= 0:
            return mark
    spelled = [words(option) for option in options]
    for number, option in enumerate(spelled):  # "B, a tuple"
        if said[1:] == option and _by_mark(said[:1], len(options), lettered) == number:
            return number
    core = _unhedged(said)
    tests = (
        lambda option: said == option,
        lambda option: core == _unhedged(option),
        lambda option: _bare(core) == _bare(_unhedged(option)),
        lambda option: lettered and _close(core, _unhedged(option)),
        lambda option: lettered and len("".join(core)) > 3 and set(_bare(core)) < set(option),
    )
    for test in tests if core else tests[:1]:
        fits = [number for number, option in enumerate(spelled) if option and test(option)]
        if fits:
            return fits[0] if len(fits) == 1 else None
    return len(options) - 1 if lettered and " ".join(core) in vocabulary("last") else None


def _by_mark(said: list[str], count: int, lettered: bool) -> int:
    marks = [vocabulary("ordinals"), *([vocabulary("letters")] if lettered else [])]
    found = (n for table in marks for n, names in enumerate(table[:count]) if said[0] in names)
    return next(found, -1) if len(said) == 1 else -1


def _unhedged(said: list[str]) -> list[str]:
    hedges = vocabulary("hedges")
    # A last "d" or "one" is the answer itself, when nothing else is left: "I think it's d".
    return [word for word in said if word not in hedges] or [
        w for w in said[-1:] if w in ("d", "one")
    ]


def _undoubted(said: list[str]) -> list[str]:
    """ "Not sure, maybe C" picks C. "Not C" picks nothing."""
    spaced = f" {' '.join(said)} "
    for doubt in vocabulary("doubts"):
        spaced = spaced.replace(f" {doubt} ", " ")
    return spaced.split()


def names_only_letters(text: str) -> bool:
    """As "B or C" does, which is no search for the language."""
    letters = {name for names in vocabulary("letters") for name in names}
    return letters.union(vocabulary("wavering")).issuperset(_unhedged(_undoubted(words(text))))


def _bare(said: list[str]) -> list[str]:
    return [word for word in said if word not in ("a", "an")] or said


def _close(said: list[str], option: list[str]) -> bool:
    same_figures = [w for w in said if w.isdigit()] == [w for w in option if w.isdigit()]
    return same_figures and ratio(" ".join(said), " ".join(option)) >= _CLOSE
