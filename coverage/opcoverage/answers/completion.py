"""Names that continue what has been typed at a shell."""

from opcoverage.answers.naming import Resolver
from opcoverage.errors import OpcoverageError
from opcoverage.folders import Folders
from opcoverage.store.database import Database, open_database


def completions(kind: str, typed: str, data: Folders | None) -> list[str]:
    try:
        db = open_database(data)
        names = list(db.operators) if kind == "operators" else _backends(db, typed)
    except OpcoverageError:
        return []
    if kind == "sides":
        defaults = (project.id for project in db.projects.values() if project.is_default)
        names += [release.id for project in defaults for release in db.releases[project]]
    return [name for name in dict.fromkeys(names) if name.casefold().startswith(typed.casefold())]


def _backends(db: Database, typed: str) -> list[str]:
    chain, at, _ = typed.partition("@")
    if at:
        backends = Resolver(db).backends(chain.partition("+")[0])
        return [f"{chain}@{release.id}" for backend in backends for release in db.releases_of(backend)]
    before, plus, _ = chain.rpartition("+")
    return [
        before + plus + name for name in (db.backends if plus else [*db.backends, *db.projects, *db.chips])
    ]
