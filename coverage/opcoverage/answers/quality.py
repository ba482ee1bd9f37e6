"""`disputes` and `stats`: how far the data can be trusted."""

from collections import Counter
from dataclasses import dataclass

from opcoverage.answers.cells import Cells
from opcoverage.answers.naming import Resolution, Resolver
from opcoverage.answers.result import Result
from opcoverage.answers.support import Evidence
from opcoverage.folders import Folders
from opcoverage.store.database import Database, open_database
from opcoverage.terms import METHODS, Status


@dataclass(frozen=True)
class DisputedRun:
    operator: str
    backend: str
    release: str
    through: str
    status: Status  # as resolved
    dtypes: list[str]  # the types at stake; empty when it is yes or no itself
    affirmed_by: list[Evidence]
    denied_by: list[Evidence]


@dataclass(frozen=True)
class DisputesResult(Result):
    disputes: list[DisputedRun]
    resolved: list[Resolution]


@dataclass(frozen=True)
class BackendStats:
    backend: str
    releases: int
    first_release: str
    newest_release: str
    cells: int
    methods: dict[str, float]  # shares of the cells; with `unknown` they add up to 1
    unknown: float
    disputed: float


@dataclass(frozen=True)
class StatsResult(Result):
    backends: list[BackendStats]
    resolved: list[Resolution]


def disputes(operators: list[str], backends: list[str], data: Folders | None = None) -> DisputesResult:
    """Each run of releases over which sources disagree. A `BACKEND@RELEASE` keeps those that include it."""
    db = open_database(data)
    resolver = Resolver(db)
    wanted: dict[str, set[int]] = {} if backends else {b.id: set(b.positions) for b in db.backends.values()}
    for text in backends:
        for backend, release in resolver.columns([text]):
            wanted.setdefault(backend.id, set()).update(
                [release.position] if "@" in text else backend.positions
            )
    ids = [resolver.operator(name, [db.backends[each] for each in wanted]) for name in operators]
    return DisputesResult(disputed_runs(Cells(db, ids or None, wanted), wanted), resolver.resolved)


def disputed_runs(cells: Cells, positions: dict[str, set[int]]) -> list[DisputedRun]:
    found = []
    for run in (run for runs in cells.dispute_runs.values() for run in runs):
        if positions[run.backend].isdisjoint(range(run.first, run.last + 1)):
            continue
        releases = cells.db.releases[cells.db.backends[run.backend].project]
        sides = cells.dispute(run, releases[run.last])
        status = cells.run(run.operator, run.backend, run.last).status
        span = releases[run.first].id, releases[run.last].id
        found.append(DisputedRun(run.operator, run.backend, *span, status, **vars(sides)))
    order = list(cells.db.backends)
    return sorted(found, key=lambda each: order.index(each.backend))


def stats(backends: list[str], data: Folders | None = None) -> StatsResult:
    """For each backend, how its cells are known, over the releases that ship it."""
    db = open_database(data)
    resolver = Resolver(db)
    chosen = dict.fromkeys(column.backend.id for column in resolver.columns(backends))
    counts = db.rows("SELECT backend, method, disputed, count(*) FROM support WHERE shipped GROUP BY ALL")
    results = [_backend_stats(db, each, [row[1:] for row in counts if row[0] == each]) for each in chosen]
    return StatsResult(results, resolver.resolved)


def _backend_stats(db: Database, backend_id: str, counts: list[tuple[str | None, bool, int]]) -> BackendStats:
    backend = db.backends[backend_id]
    by_method: Counter[str | None] = Counter()
    for method, _, count in counts:
        by_method[method] += count
    cells = by_method.total()
    return BackendStats(
        backend=backend_id,
        releases=len(backend.positions),
        first_release=db.releases_of(backend)[0].id,
        newest_release=db.newest_release(backend).id,
        cells=cells,
        methods={method: by_method[method] / cells for method in reversed(METHODS)},
        unknown=by_method[None] / cells,
        disputed=sum(count for _, disputed, count in counts if disputed) / cells,
    )
