"""`data import`: a spreadsheet of operators by backends becomes a data file."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from opcoverage.answers.naming import Resolution, Resolver
from opcoverage.answers.result import Result
from opcoverage.datafiles.loading import MOST_FAULTS_SHOWN, load_folder
from opcoverage.datafiles.yaml_writer import OneLine, yaml_text
from opcoverage.errors import OpcoverageError, UnknownNameError
from opcoverage.schema.datafile import FORMAT
from opcoverage.spelling import fold
from opcoverage.store.database import Database
from opcoverage.store.records import Name
from opcoverage.team.folder import SCHEMA_FILE, add_file
from opcoverage.team.marks import Mark, read_mark, rival_of_cross, spelling
from opcoverage.team.sheet import Row, Sheet, read_sheet

_REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}
_NOT_BACKENDS = {"no", "id", "category", "group", "description", *_REMARKS}
_LONGEST_ID = 80
_LONGEST_TEXT = 4000


@dataclass(frozen=True)
class Unmapped:
    name: str
    row: int
    reason: str


@dataclass(frozen=True)
class ImportResult(Result):
    files: list[Path]
    backends: list[str]
    reads: str
    operators: int
    empty_cells: int
    resolved: list[Resolution]
    unmapped: list[Unmapped]


def import_sheet(db: Database, path: Path, out: Path, replace: bool = False) -> ImportResult:
    formats = {"tflite": set[str](), "onnx": set[str]()}
    known = set(map(fold, db.operators))
    for native in db.select(Name):
        formats.get(native.vocabulary, set()).add(fold(native.name))
        known.add(fold(native.name))
    sheet = read_sheet(path, lambda cell: fold(cell) in known)
    columns = _backend_columns(sheet)
    _refuse(path, _ambiguous_cells(sheet, columns))
    named = [row for row in sheet.rows if row.cells[sheet.names_at]]
    # The format that has most of the names is the one that the sheet speaks: it settles what Mean is.
    reads = max(
        formats, key=lambda key: sum(fold(row.cells[sheet.names_at]) in formats[key] for row in named)
    )
    by_operator, unmapped = _map_names(db, sheet, named, reads)
    _refuse(path, _contradictions(sheet, columns, by_operator))

    project = _free_id(path.stem, db.projects.keys() | db.backends.keys())
    target = out / f"{project}.yaml"
    taken = db.backends.keys() | _backends_beside(target)
    ids = {column: _free_id(sheet.header.cells[column], taken) for column in columns}
    _refuse(path, _nameless_or_repeated(sheet, ids))
    content = _data_file(project, path.name, reads, sheet, ids, by_operator)
    text = yaml_text(content, f"yaml-language-server: $schema={SCHEMA_FILE}")
    rows = [(operator, row) for operator, same in by_operator.items() for row in same]
    return ImportResult(
        files=add_file(target, text, replace),
        backends=list(ids.values()),
        reads=reads,
        operators=len(by_operator),
        empty_cells=sum(not row.cells[column] for _, row in rows for column in columns),
        resolved=[
            Resolution(name, [operator])
            for operator, row in rows
            if fold(name := row.cells[sheet.names_at]) != fold(operator)
        ],
        unmapped=unmapped,
    )


def _refuse(path: Path, faults: Iterator[str]) -> None:
    if lines := [f"{path}: {fault}" for fault in faults]:
        more = len(lines) - MOST_FAULTS_SHOWN
        shown = lines[:MOST_FAULTS_SHOWN] + ([f"and {more} more"] if more > 0 else [])
        raise OpcoverageError("\n".join([*shown, "Nothing was written."]))


def _backend_columns(sheet: Sheet) -> list[int]:
    def is_backend(column: int, heading: str) -> bool:
        cells = [row.cells[column] for row in sheet.rows if row.cells[column]]
        if not fold(heading):  # marks without a heading count, so that they are reported
            return any(map(read_mark, cells)) and column > sheet.names_at
        # Left of the names there are mostly row numbers and groups.
        return fold(heading) not in _NOT_BACKENDS and (column > sheet.names_at or any(map(_is_word, cells)))

    headings = enumerate(sheet.header.cells)
    return [
        column for column, heading in headings if column != sheet.names_at and is_backend(column, heading)
    ]


def _is_word(cell: str) -> bool:
    return not cell.isdigit() and read_mark(cell) is not None


def _ambiguous_cells(sheet: Sheet, columns: list[int]) -> Iterator[str]:
    if not columns:
        yield f"row {sheet.header.number} names no backend"
    rival = rival_of_cross(row.cells[column] for row in sheet.rows for column in columns)
    for row in sheet.rows:
        for column in columns:
            cell, place = row.cells[column], sheet.place(row, column)
            if cell and not row.cells[sheet.names_at]:
                yield f"{place} holds {cell!r:.60}, but its row names no operator"
            elif read_mark(cell) is None:
                yield f"{place} holds {cell!r:.60}. Write yes, no or a list of types, or leave it empty."
            elif rival and spelling(cell) == "x":
                yield f"{place} holds {cell!r}, which beside {rival!r} may mean yes or no. Write which."


def _map_names(
    db: Database, sheet: Sheet, rows: list[Row], vocabulary: str
) -> tuple[dict[str, list[Row]], list[Unmapped]]:
    resolver = Resolver(db)

    @cache
    def operator_of(name: str) -> str:
        own = db.select(Name, "folded = ? AND is_primary", fold(name), vocabulary=[vocabulary])
        # In one case throughout, since the resolver tells Mean from MEAN and a spreadsheet does not.
        return own[0].operator if own else resolver.operator(name.upper())

    by_operator: dict[str, list[Row]] = {}
    unmapped = []
    for row in rows:
        name = row.cells[sheet.names_at]
        try:
            by_operator.setdefault(operator_of(name), []).append(row)
        except UnknownNameError as error:
            unmapped.append(Unmapped(name, row.number, str(error)))
    return by_operator, unmapped


def _stated(rows: list[Row], column: int) -> dict[Mark, Row]:
    marks = ((read_mark(row.cells[column]), row) for row in rows)
    return {mark: row for mark, row in marks if mark and mark.status != "unknown"}


def _contradictions(sheet: Sheet, columns: list[int], by_operator: dict[str, list[Row]]) -> Iterator[str]:
    for operator, rows in by_operator.items():
        for column in columns:
            if len(stated := _stated(rows, column)) > 1:
                places = " and ".join(sheet.place(row, column) for row in stated.values())
                yield f"{places} disagree, and both mean {operator}"


def _backends_beside(target: Path) -> set[str]:
    files = load_folder(target.parent) if any(target.parent.glob("*.yaml")) else []
    return {backend.id for file in files if file.path != target for backend in file.content.backends}


def _free_id(title: str, taken: Collection[str]) -> str:
    """A team's column on a backend that is already known stays a backend of its own: it names no release."""
    slug = "-".join(re.findall(r"[a-z0-9]+", title.casefold()))[:_LONGEST_ID] or "team"
    return f"team-{slug}" if slug in taken else slug


def _nameless_or_repeated(sheet: Sheet, ids: dict[int, str]) -> Iterator[str]:
    first_with: dict[str, int] = {}
    for column, backend in ids.items():
        heading = sheet.header.cells[column]
        if not heading:
            yield f"row {sheet.header.number} names no backend for column {column + 1}"
        elif (first := first_with.setdefault(backend, column)) != column:
            yield f"the columns {sheet.header.cells[first]!r} and {heading!r} would both be {backend}"


def _data_file(
    project: str, title: str, reads: str, sheet: Sheet, ids: dict[int, str], by_operator: dict[str, list[Row]]
) -> dict[str, Any]:
    remarks = [column for column, heading in enumerate(sheet.header.cells) if fold(heading) in _REMARKS]

    def claims(column: int) -> Iterator[OneLine]:
        for operator, rows in sorted(by_operator.items()):
            for mark, row in _stated(rows, column).items():
                note = " ".join(filter(None, (row.cells[each] for each in remarks)))[:_LONGEST_TEXT]
                claim = {"name": operator, "status": mark.status, "dtypes": list(mark.dtypes), "note": note}
                yield OneLine({key: value for key, value in claim.items() if value})

    source = f"{project}-sheet"
    return {
        "format": FORMAT,
        "project": project,
        "backends": [
            OneLine(id=backend, title=sheet.header.cells[column][:_LONGEST_TEXT], reads=[reads])
            for column, backend in ids.items()
        ],
        "sources": [OneLine(id=source, title=title, method="docs", exhaustive=False)],
        "listings": [
            {"source": source, "backends": [backend], "claims": list(claims(column))}
            for column, backend in ids.items()
        ],
    }
