"""Described nodes as an rdflib graph, for queries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from rdflib import RDF, Graph, Literal, URIRef
from rdflib.plugins.stores.memory import SimpleMemory

from kb.rdf import PREFIXES, Node, Value


def graph(nodes: Iterable[Node]) -> Graph:
    return Graph(_IndexedOnDemand(nodes), bind_namespaces="core")


class _IndexedOnDemand(SimpleMemory):
    """Indexing triples is the slow part, and most queries ask for a few properties only."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        super().__init__()
        stated: dict[str, list[tuple[URIRef, Sequence[Value]]]] = defaultdict(list)
        for node in nodes:
            stated["a"].append((node.uri, node.classes))
            for name, values in node.properties.items():
                stated[name].append((node.uri, values))
        self._waiting = {RDF.type if n == "a" else _expanded(n): said for n, said in stated.items()}

    def triples(self, triple_pattern: Any, context: Any = None) -> Any:
        asked = triple_pattern[1]
        for predicate in list(self._waiting) if asked is None else [asked]:
            term = _expanded if predicate == RDF.type else _term
            for subject, values in self._waiting.pop(predicate, ()):
                for value in values:
                    self.add((subject, predicate, term(value)), context)
        return super().triples(triple_pattern, context)


def _expanded(name: Value) -> URIRef:
    prefix, _, rest = str(name).partition(":")
    return URIRef(PREFIXES[prefix] + rest)


def _term(value: Value) -> URIRef | Literal:
    return value if isinstance(value, URIRef | Literal) else Literal(value)
