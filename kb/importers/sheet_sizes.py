"""How large a workbook's sheets are, told before they are read.

The reader allocates every cell up to the furthest one, and a copy of each text that is repeated.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache, reduce

from kb.errors import BywayError
from kb.importers.files import File, limit_size

MAX_AREA = 20_000_000
_FILLED = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')
_SHARED = re.compile(rb't="s"[^<>]{0,200}><v>(\d{1,9})<')
_TEXT_START = re.compile(rb"<si[ />]")
_ODS_TAG = re.compile(rb"<(/?)table:(table|table-row|(?:covered-)?table-cell)([ /][^<>]*)?>")
_REPEATS = re.compile(rb'-repeated="(\d{1,12})"')


def limit_sheets(file: File) -> None:
    text = 0
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        for area, length in _sizes(archive):
            if area > MAX_AREA:
                raise BywayError(
                    f"{file.name} has a sheet that spans more than {MAX_AREA:,} cells. "
                    "Delete any stray cell far from the table, or save it as CSV."
                )
            text += length
            limit_size(file.name, text, "unpacks to")


def _sizes(archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """For each sheet, its cells from the first to the furthest, and the bytes of their text."""

    def parts(prefix: str) -> Iterator[bytes]:
        own = (member for member in archive.infolist() if member.filename.startswith(prefix))
        return (archive.open(member).read(member.file_size) for member in own)

    texts = (_TEXT_START.split(part)[1:] for part in parts("xl/sharedStrings.xml"))
    lengths = dict(enumerate(map(len, next(texts, []))))
    for sheet in parts("xl/worksheets/"):
        columns = rows = 0
        for cell in _FILLED.finditer(sheet):
            columns, rows = max(columns, _column(cell[1])), max(rows, int(cell[2]))
        yield columns * rows, sum(lengths.get(int(use[1]), 0) for use in _SHARED.finditer(sheet))
    for content in parts("content.xml"):
        yield from _open_document(content)


def _open_document(content: bytes) -> Iterator[tuple[int, int]]:
    row = column = height = copies = opened = rows = columns = text = 0
    for tag in _ODS_TAG.finditer(content):
        closing, name, attributes = tag.groups(b"")
        repeats = int(stated[1]) if (stated := _REPEATS.search(attributes)) else 1
        if name == b"table":
            yield rows * columns, text
            row = rows = columns = text = 0
        elif closing:
            text, copies = text + copies * (tag.start() - opened), 0
        elif name == b"table-row":
            row, column, height = row + repeats, 0, repeats
        else:
            column += repeats
            if b"value-type" in attributes:
                rows, columns = row, max(columns, column)
                copies, opened = height * repeats * (not attributes.endswith(b"/")), tag.end()
    yield rows * columns, text


@cache
def _column(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("@"), letters, 0)
