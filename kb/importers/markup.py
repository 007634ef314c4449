"""HTML read as a stream. Building a tree takes quadratic time and memory on some markup."""

from html.parser import HTMLParser

_BREAKS = frozenset(("br", "p", "div", "li", "tr", "td", "ul", "ol", *(f"h{n}" for n in "123456")))


class Markup(HTMLParser):
    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Some Pythons fail an assertion on `<![word`, which browsers take for a comment."""
        return self.parse_bogus_comment(i)


class _Text(Markup):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        self._hidden = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag in _BREAKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)


def shown_text(html: str) -> str:
    """With a line for each block, and without scripts or styles."""
    page = _Text()
    page.feed(f"{html}\n")  # the parser holds back an ending that may be half of an entity
    return "".join(page.parts)
