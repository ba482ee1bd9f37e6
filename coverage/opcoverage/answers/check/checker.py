"""Checks model files against targets."""

import os
from collections.abc import Iterable

from opcoverage.answers.check.identity import Identifier
from opcoverage.answers.check.reporting import Reporter
from opcoverage.answers.check.results import CheckResult, Report, Unreadable
from opcoverage.answers.check.rulebook import Rulebook
from opcoverage.answers.naming import Resolver, listed
from opcoverage.answers.targets import Target, every_target, resolve_targets
from opcoverage.folders import Folders
from opcoverage.models.errors import ModelError
from opcoverage.models.graph import Model
from opcoverage.store.database import open_database

ModelPath = str | os.PathLike[str]


def check(
    models: ModelPath | Iterable[ModelPath], targets: str | Iterable[str] = (), *, data: Folders | None = None
) -> CheckResult:
    """Judge .tflite and .onnx files on each target, or else on every target that reads them, best first.

    A file that cannot be read goes into the result's `errors`. If none can be read, ModelError is raised.
    """
    db = open_database(data)
    resolver, identifier, book = Resolver(db), Identifier(db), Rulebook(db)
    asked = [resolve_targets(resolver, [text]) for text in listed(targets)]
    reports: list[Report] = []
    errors = []
    paths = [models] if isinstance(models, str | os.PathLike) else models
    for path in dict.fromkeys(os.fspath(each) for each in paths):
        try:
            model = identifier.read(path)
        except ModelError as error:
            errors.append(Unreadable(path, str(error)))
            continue
        chosen = _suited(model, asked or [every_target(db)])
        book.load({backend.id for target in chosen for backend in target.backends}, model)
        found = map(Reporter(path, model, book).report, chosen)
        reports += found if asked else sorted(found, key=_merit)
    if errors and not reports:
        heading = ["None of the models can be read."] if errors[1:] else []
        raise ModelError("\n".join(heading + [error.text for error in errors]))
    return CheckResult(reports, errors, resolver.resolved)


def _suited(model: Model, asked: list[list[Target]]) -> list[Target]:
    """Of the targets that one name expands to, those that read the model's format, if any does."""
    chosen: dict[str, Target] = {}
    for matches in asked:
        readers = [target for target in matches if model.format in target.front_end.reads]
        chosen |= {str(target): target for target in readers or matches}
    return list(chosen.values())


def _merit(report: Report) -> tuple[float, ...]:
    return (
        report.verdict == "rejected",
        report.verdict != "full",
        -(report.accelerated or 0),
        -report.count("accepted"),
        report.count("refused"),
        report.partitions,
    )
