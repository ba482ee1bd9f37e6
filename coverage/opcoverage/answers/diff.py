"""`diff`: what differs between two releases, or two backends."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from opcoverage.answers.cells import Cells, as_constraint, as_note
from opcoverage.answers.inventory import ReleaseInfo, release_info
from opcoverage.answers.naming import Column, Resolution, Resolver, checked_name
from opcoverage.answers.result import Result
from opcoverage.answers.sides import pair_columns, resolve_sides
from opcoverage.answers.support import Constraint, Note
from opcoverage.folders import Folders
from opcoverage.store import records
from opcoverage.store.database import Database, open_database
from opcoverage.terms import RUNS, Status

Kind = Literal["backend-added", "backend-removed", "added", "removed", "dtypes", "constraints", "knowledge"]

# Few operators change between two releases, so only those are read.
_CHANGED_OPERATORS = """
    SELECT DISTINCT operator FROM internal.run
    WHERE ($1 BETWEEN first AND last) != ($2 BETWEEN first AND last) AND backend = ANY($3)
    GROUP BY operator, backend, status, dtypes, constraints, lowering HAVING count(*) = 1
"""


@dataclass(frozen=True)
class Change:
    backend: str
    operator: str | None  # None for a whole backend
    change: Kind
    old_status: Status | None = None
    new_status: Status | None = None
    dtypes_added: list[str] = field(default_factory=list)
    dtypes_removed: list[str] = field(default_factory=list)
    constraints_added: list[Constraint] = field(default_factory=list)
    constraints_removed: list[Constraint] = field(default_factory=list)


@dataclass(frozen=True)
class DiffResult(Result):
    old: str
    new: str
    changes: list[Change]
    notes: list[Note]
    releases: list[ReleaseInfo]  # the old one and the new one
    resolved: list[Resolution]
    backwards: bool  # `new` is an earlier release than `old`, so it lacks what the notes describe
    model: str | None = None  # the model that the changes are narrowed to


def diff(
    old: str, new: str, *, model: str | os.PathLike[str] | None = None, data: Folders | None = None
) -> DiffResult:
    """The changes from `old` to `new`: each a release, `PROJECT@RELEASE` or `BACKEND[@RELEASE]`.

    With a `model`, only the changes and notes that affect it.
    """
    db = open_database(data)
    resolver = Resolver(db)
    before, after = resolve_sides(resolver, checked_name(old), checked_name(new))
    pairs = pair_columns(before, after)
    changes, notes = changes_between(db, pairs), notes_between(db, pairs)
    if model is not None:
        from opcoverage.answers.check.relevance import Relevance

        relevance, model = Relevance(db, model, pairs), os.fspath(model)
        changes, notes = relevance.changes(changes), relevance.notes(notes)
    releases = [release_info(side.release) for side in (before, after)]
    old, new = map(str, pairs[0] if len(pairs) == 1 else (before, after))
    is_one_project = before.release.project == after.release.project
    backwards = is_one_project and after.release.position < before.release.position
    return DiffResult(old, new, changes, notes, releases, resolver.resolved, backwards, model)


def changes_between(db: Database, pairs: list[tuple[Column, Column]]) -> list[Change]:
    backends = {column.backend.id for pair in pairs for column in pair}
    old, new = pairs[0]
    operators = None
    if old.backend == new.backend:
        shipped = [old.backend.id for old, new in pairs if _is_shipped(old) and _is_shipped(new)]
        found = db.rows(_CHANGED_OPERATORS, old.release.position, new.release.position, shipped)
        operators = [operator for (operator,) in found]
    cells = Cells(db, operators, backends, [old.release.position, new.release.position])
    general = db.select(records.Constraint, "scope != 'operator'", backend=backends)
    return [change for pair in pairs for change in _backend_changes(cells, general, *pair)]


def notes_between(db: Database, pairs: list[tuple[Column, Column]]) -> list[Note]:
    """The notes of the releases after the earlier side, up to the later one."""
    backends = {old.backend.id for old, new in pairs if old.backend == new.backend}
    old, new = pairs[0]
    first, last = sorted([old.release.position, new.release.position])
    found = db.select(
        records.Note, "project = ? AND position > ? AND position <= ?", new.backend.project, first, last
    )
    relevant = [note for note in found if backends.intersection(note.backends or backends)]
    return [as_note(db, note) for note in sorted(relevant, key=lambda note: note.position)]


def _is_shipped(column: Column) -> bool:
    return column.release.position in column.backend.positions


def _backend_changes(
    cells: Cells, general: list[records.Constraint], old: Column, new: Column
) -> Iterator[Change]:
    backend = new.backend.id
    was_shipped, is_shipped = _is_shipped(old), _is_shipped(new)
    if was_shipped != is_shipped:
        yield Change(backend, None, "backend-added" if is_shipped else "backend-removed")
    if not (was_shipped and is_shipped):
        return
    before, after = (
        [
            as_constraint(c)
            for c in general
            if c.backend == each.backend.id and each.release.position in c.positions
        ]
        for each in (old, new)
    )
    if (added := _only_in(after, before)) + (removed := _only_in(before, after)):
        yield Change(backend, None, "constraints", constraints_added=added, constraints_removed=removed)
    for operator, listed_backend in cells.timelines:
        if listed_backend == backend:
            runs = (cells.run(operator, each.backend.id, each.release.position) for each in (old, new))
            yield from cell_changes(cells, *runs)


def cell_changes(cells: Cells, old: records.Run, new: records.Run) -> Iterator[Change]:
    subject = new.backend, new.operator
    statuses = old.status, new.status
    if kind := status_change(*statuses):
        yield Change(*subject, kind, *statuses)
    elif old is not new and old.status in RUNS:
        # An empty list of types means not known, and is no list to compare.
        if old.dtypes and new.dtypes and old.dtypes != new.dtypes:
            gained, lost = _types_only_in(new.dtypes, old.dtypes), _types_only_in(old.dtypes, new.dtypes)
            yield Change(*subject, "dtypes", *statuses, gained, lost)
        if (old.constraints, old.lowering) != (new.constraints, new.lowering):
            before, after = cells.constraints_of(old), cells.constraints_of(new)
            if (added := _only_in(after, before)) + (removed := _only_in(before, after)):
                yield Change(*subject, "constraints", *statuses, [], [], added, removed)


def status_change(old: Status, new: Status) -> Kind | None:
    """None if the statuses alone show no change; types and constraints may still differ."""
    if old == new or (old in RUNS and new in RUNS):
        return None
    if "unknown" in (old, new):
        return "knowledge"
    return "added" if new in RUNS else "removed"


def rule_identity(rule: Constraint) -> str:
    """A rule is the same rule if it checks the same thing, whatever its id and evidence."""
    return rule.predicate or rule.text


def _types_only_in(these: list[str], those: list[str]) -> list[str]:
    return [] if "any" in those else [dtype for dtype in these if dtype not in those]


def _only_in(these: Iterable[Constraint], those: Iterable[Constraint]) -> list[Constraint]:
    known = set(map(rule_identity, those))
    return [each for each in these if rule_identity(each) not in known]
