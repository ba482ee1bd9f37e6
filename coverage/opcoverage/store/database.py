"""An open database."""

import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import duckdb

from opcoverage.folders import Folders, data_folders
from opcoverage.store import cache
from opcoverage.store.records import Backend, Chip, Operator, Project, Release, Source, Vocabulary

R = TypeVar("R", bound=tuple[Any, ...])

_open_databases: dict[tuple[Path, ...], "Database"] = {}
_opening = threading.Lock()


def open_database(data: Folders | None = None) -> "Database":
    """The database of the shipped data and the `data` folders, as they are on disk now."""
    folders = data_folders(data)
    path = cache.database_path(folders)
    with _opening:
        if folders not in _open_databases or _open_databases[folders].path != path:
            _open_databases[folders] = Database(folders, path)
        return _open_databases[folders]


class Database:
    """Safe to share between threads. The small tables are read once and kept."""

    def __init__(self, folders: Sequence[Path], path: Path) -> None:
        self.folders, self.path = folders, path
        self._lock = threading.Lock()
        self._connection = cache.connect(folders, path)

    def select(
        self, record: type[R], where: str = "true", *values: object, **among: Collection[Any] | None
    ) -> list[R]:
        """The rows of a record's table, in the order of the data.

        `select(Run, backend=["x"])` keeps the rows whose column is among the values; None keeps all.
        """
        filters = {column: list(wanted) for column, wanted in among.items() if wanted is not None}
        if not all(filters.values()):
            return []
        conditions = [f"({where})", *(f'"{column}" = ANY(?)' for column in filters)]
        columns = ", ".join(f'"{column}"' for column in record._fields)  # type: ignore[attr-defined]
        table = f'internal."{record.__name__.lower()}"'
        sql = f"SELECT {columns} FROM {table} WHERE {' AND '.join(conditions)} ORDER BY key"
        return [record(*row) for row in self.rows(sql, *values, *filters.values())]

    def rows(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        """Run our own SQL. Damage to the file shows only when a block is read, and leads to a rebuild."""
        with self._lock:
            try:
                return self._connection.execute(sql, values).fetchall()
            except duckdb.InterruptException:
                raise KeyboardInterrupt from None
            except duckdb.Error:  # a failed checksum has no class of its own
                self._rebuild()
                return self._connection.execute(sql, values).fetchall()

    def cursor(self) -> duckdb.DuckDBPyConnection:
        """A connection for the caller alone, after every table has been found sound."""
        for (table,) in self.rows("SELECT table_name FROM duckdb_tables()"):
            self.rows(f'SELECT bit_xor(hash(every_row)) FROM internal."{table}" every_row')
        return self._connection.cursor()

    def _rebuild(self) -> None:
        self._connection.close()
        self._connection = cache.connect(self.folders, self.path, damaged=True)

    @cached_property
    def projects(self) -> dict[str, Project]:
        return {project.id: project for project in self.select(Project)}

    @cached_property
    def releases(self) -> dict[str, list[Release]]:
        """By project, oldest first, so that a release's index is its position."""
        releases = defaultdict(list)
        for release in self.select(Release):
            releases[release.project].append(release)
        return dict(releases)

    @cached_property
    def backends(self) -> dict[str, Backend]:
        return {backend.id: backend for backend in self.select(Backend)}

    @cached_property
    def operators(self) -> dict[str, Operator]:
        return {operator.id: operator for operator in self.select(Operator)}

    @cached_property
    def sources(self) -> dict[str, Source]:
        return {source.id: source for source in self.select(Source)}

    @cached_property
    def vocabularies(self) -> dict[str, Vocabulary]:
        return {vocabulary.id: vocabulary for vocabulary in self.select(Vocabulary)}

    @cached_property
    def chips(self) -> dict[str, Chip]:
        return {chip.id: chip for chip in self.select(Chip)}

    def releases_of(self, backend: Backend) -> list[Release]:
        """The releases that ship the backend."""
        return [self.releases[backend.project][position] for position in backend.positions]

    def newest_release(self, *backends: Backend) -> Release:
        """The default: the newest main-line release that ships all the backends, or else the first one."""
        first, *others = backends
        shared = set(first.positions).intersection(*(each.positions for each in others)) or first.positions
        return self.newest_among(first.project, shared)

    def newest_among(self, project: str, positions: Collection[int]) -> Release:
        """A main-line release if there is one."""
        releases = self.releases[project]
        return releases[max([at for at in positions if releases[at].side_line is None] or positions)]

    def later_releases(self, release: Release) -> list[Release]:
        """The releases that may be offered as an upgrade from this one, oldest first."""
        later = self.releases[release.project][release.position + 1 :]
        return [each for each in later if each.side_line == release.side_line] or [
            each for each in later if each.side_line is None
        ]
