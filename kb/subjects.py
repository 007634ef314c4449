"""Concepts from the catalogue's own subjects, for those that the map lacks."""

from collections import Counter
from collections.abc import Sequence
from urllib.parse import quote

from kb.arrays import Floats
from kb.knowledge import LONGEST_NAME, Concept, KnowledgeMap
from kb.resource import Resource
from kb.words import name_key

PREFIX = "urn:byway:subject:"
_FEWEST_RESOURCES = 2
_MOST = 2_000
_PARENT_COSINE = 0.4
_RELATED_COSINE = 0.55


def is_subject(concept: Concept) -> bool:
    return concept.uri.startswith(PREFIX)


def new_subjects(resources: Sequence[Resource], knowledge: KnowledgeMap) -> list[str]:
    """The subjects that several resources share, the most used first, as first spelt."""
    spellings: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for subject, count in Counter(s for each in resources for s in each.subjects).items():
        key = name_key(subject)
        if key not in knowledge.names and key[:1].isalpha() and key.count(" ") < LONGEST_NAME:
            spellings.setdefault(key, subject)
            uses[key] += count
    # Each costs a pass of the encoder, and free tagging has a long tail of little use.
    most = min(_MOST, 100 + len(resources) // 10)
    return [spellings[key] for key, count in uses.most_common(most) if count >= _FEWEST_RESOURCES]


def place(subject: str, vector: Floats, knowledge: KnowledgeMap, meanings: Floats) -> Concept:
    """Under the concept that ends its name ("marine ecology"), else beside the closest one."""
    key, cosines = name_key(subject), meanings @ vector
    uri = PREFIX + quote(key.replace(" ", "-"), safe="")
    for concept, name in knowledge.mentions(subject):
        ends = key.endswith(f" {name}") and not key.endswith(f" and {name}")
        if ends and cosines[concept] >= _PARENT_COSINE:
            return Concept(uri, subject, broader=(concept,))
    nearest = int(cosines.argmax())
    return Concept(uri, subject, related=(nearest,) if cosines[nearest] >= _RELATED_COSINE else ())
