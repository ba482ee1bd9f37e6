"""The data behind the matrix and the compare page. Every judgement is made here; the scripts look it up."""

import json
from collections.abc import Callable, Hashable
from itertools import groupby
from typing import Any, Generic, TypeVar

from opcoverage.answers.cells import as_constraint, as_note, takes
from opcoverage.answers.diff import rule_identity, status_change
from opcoverage.answers.inventory import release_info
from opcoverage.answers.result import plain
from opcoverage.answers.support import Constraint
from opcoverage.site.looks import Look, look_for_type, look_of
from opcoverage.site.survey import Survey
from opcoverage.store.records import Run
from opcoverage.terms import DTYPES, RUNS, STATUSES, short_types

K = TypeVar("K", bound=Hashable)


class Numbering(Generic[K]):
    """Gives each distinct value a number, so that a file holds the value once."""

    def __init__(self) -> None:
        self.values: dict[K, int] = {}

    def __call__(self, value: K) -> int:
        return self.values.setdefault(value, len(self.values))


def browser_files(survey: Survey) -> dict[str, bytes]:
    files = {"matrix": _matrix(survey), "compare": _compare(survey)}
    return {
        f"assets/data/{name}.json": json.dumps(_inventory(survey) | data, separators=(",", ":")).encode()
        for name, data in files.items()
    }


def _inventory(survey: Survey) -> dict[str, Any]:
    db = survey.db
    projects = [
        {
            "id": project,
            "title": db.projects[project].title,
            "isDefault": db.projects[project].is_default,
            "releases": [release.id for release in db.releases[project]],
        }
        for project in survey.backends_of
    ]
    backends = [
        {
            "id": backend.id,
            "project": backend.project,
            "shipped": backend.positions,
            "newest": survey.newest_releases[backend.id].position,
            "removedIn": survey.infos[backend.id].removed_in,
        }
        for backend in survey.backends
    ]
    return {"projects": projects, "backends": backends}


def _timelines(
    survey: Survey, key: Callable[[Run], Hashable], describe: Callable[[Run], dict[str, Any]]
) -> dict[str, Any]:
    """For each backend and operator: a first position, the number of a state, a first position, and so on."""
    number, states = Numbering[Hashable](), list[dict[str, Any]]()

    def state_of(run: Run) -> int:
        state = number(key(run))
        if state == len(states):
            states.append(describe(run))
        return state

    def timeline(runs: list[Run]) -> list[int]:
        return [part for state, alike in groupby(runs, state_of) for part in (next(alike).first, state)]

    timelines = {
        backend.id: [timeline(survey.cells.timelines[operator, backend.id]) for operator in survey.newest]
        for backend in survey.backends
    }
    return {"timelines": timelines, "states": states}


def _matrix(survey: Survey) -> dict[str, Any]:
    look = Numbering[Look]()

    def describe(run: Run) -> dict[str, Any]:
        return {
            "look": look(look_of(run)),
            "lookByType": [look(look_for_type(run, dtype)) for dtype in survey.dtypes],
            "takes": [index for index, dtype in enumerate(survey.dtypes) if takes(run, dtype)],
            "types": short_types(run.dtypes),
            "disputed": run.disputed,
        }

    timelines = _timelines(survey, lambda run: (look_of(run), *run.dtypes), describe)
    operators = [
        {"id": each, "category": survey.db.operators[each].category, "aliases": survey.aliases(each)}
        for each in survey.newest
    ]
    looks = [each._asdict() | {"runs": each.status in RUNS} for each in look.values]
    return timelines | {"operators": operators, "looks": looks, "dtypes": survey.dtypes}


def _compare(survey: Survey) -> dict[str, Any]:
    db = survey.db
    identity, rule = Numbering[Hashable](), Numbering[tuple[int, str]]()

    def numbered(constraints: list[Constraint]) -> list[int]:
        return [rule((identity(rule_identity(each)), each.text)) for each in constraints]

    def describe(run: Run) -> dict[str, Any]:
        covers = DTYPES if "any" in run.dtypes else run.dtypes
        rules = numbered(survey.cells.constraints_of(run))
        return {
            "status": run.status,
            "runs": run.status in RUNS,
            "types": run.dtypes,
            "covers": covers,
            "rules": rules,
        }

    timelines = _timelines(
        survey, lambda run: (run.status, run.lowering, *run.dtypes, *run.constraints), describe
    )
    general = [
        {"backend": each.backend, "positions": each.positions, "rules": numbered([as_constraint(each)])}
        for rules in survey.general_rules.values()
        for each in rules
    ]
    return timelines | {
        "operators": list(survey.newest),
        "statusChanges": {old: {new: status_change(old, new) for new in STATUSES} for old in STATUSES},
        "generalRules": general,
        "rules": [{"identity": number, "text": text} for number, text in rule.values],
        "notes": [
            plain(as_note(db, note)) | {"project": note.project, "position": note.position}
            for note in survey.notes
        ],
        "facts": {
            project: [plain(release_info(each)) for each in db.releases[project]] for project in db.projects
        },
    }
