"""The visible sheets of an Excel or OpenDocument workbook, as text."""

import io
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import Any

from kb.errors import BywayError
from kb.importers.files import DAMAGE, ZIP, File, limit_size
from kb.importers.sheet_sizes import limit_sheets


def sheets(file: File) -> Iterator[tuple[str, Iterator[tuple[int, list[str]]]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    merges = b"opendocument" not in file.data[:100]  # the reader cannot list those of an .ods
    try:
        if file.data.startswith(ZIP):
            limit_sheets(file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        shown = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in shown:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=merges)
            rows = sheet.to_python(skip_empty_area=False)
            # A cell merged down a column speaks for each of those rows.
            for (top, left), (bottom, _) in sheet.merged_cell_ranges if merges else ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            label = f"{file.name} ({name})" if len(shown) > 1 else file.name
            yield label, _rows(label, rows)
    except (CalamineError, *DAMAGE) as error:
        raise BywayError(f"Cannot open {file.name}: {error}. Save it again as .xlsx.") from error


def _rows(name: str, rows: list[list[Any]]) -> Iterator[tuple[int, list[str]]]:
    size = 0
    for number, row in enumerate(rows, 1):
        if row.count("") < len(row):
            cells = [cell if isinstance(cell, str) else _text(cell) for cell in row]
            size += sum(map(len, cells))  # a merged cell counts for each of its rows
            limit_size(name, size, "unpacks to")
            yield number, cells


def _text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).lower()
        case float():
            return f"{cell:.15g}"
        case datetime() if cell.time() == time():
            return cell.date().isoformat()
        case timedelta():
            minutes, seconds = divmod(round(cell.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell)
