"""Explains a log."""

import os
from collections.abc import Hashable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO

from opcoverage.answers.explain.catalogue import Catalogue
from opcoverage.answers.explain.decoding import Decoder
from opcoverage.answers.explain.diagnosis import Diagnosis, diagnose
from opcoverage.answers.explain.events import Scanner
from opcoverage.answers.explain.lines import LogError, read_blocks
from opcoverage.answers.explain.releases import context_of, overrides
from opcoverage.answers.explain.remedies import Remedies, Remedy
from opcoverage.answers.explain.results import Alternative, Detected, ExplainResult, Finding, ModelNode
from opcoverage.answers.explain.runs import GRAVITY, Tally
from opcoverage.answers.naming import Resolver
from opcoverage.folders import Folders
from opcoverage.store.database import Database, open_database


def explain(
    log: str | os.PathLike[str] | IO[bytes],
    *,
    release: str | Iterable[str] = (),
    model: str | os.PathLike[str] | None = None,
    data: Folders | None = None,
) -> ExplainResult:
    """Find the refusals in a log, with their causes and fixes. `log` is a path, or a binary stream.

    `release` is `RELEASE` or `NAME@RELEASE`, and overrides what the log shows. `model` adds the nodes.
    """
    db = open_database(data)
    finder = None
    if model is not None:
        from opcoverage.answers.explain.nodes import NodeFinder  # only a model pays for the model readers

        finder = NodeFinder(db, os.fspath(model))
    resolver, decoder = Resolver(db), Decoder(db)
    scanner = Scanner(Catalogue(db), decoder)
    _scan(log, scanner)
    runs = scanner.runs.closed
    chosen = overrides(
        resolver, [release] if isinstance(release, str) else release, [each.project for each in runs]
    )
    detected: list[Detected] = []
    causes: dict[Hashable, tuple[Diagnosis, Tally]] = {}
    for setting, tallies in runs.items():
        context = context_of(db, setting, tallies, chosen.get(setting.project))
        detected += [context.detected] if context.detected not in detected else []
        for cause, tally in tallies.items():
            diagnosis = diagnose(db, decoder, cause, context)
            if earlier := causes.get(diagnosis.identity):
                tally.absorb(earlier[1])
                tally.quote = earlier[1].quote
                diagnosis = replace(earlier[0], positions=earlier[0].positions | diagnosis.positions)
            causes[diagnosis.identity] = diagnosis, tally
    remedies = Remedies(db, [diagnosis for diagnosis, _ in causes.values()])
    findings = []
    for diagnosis, tally in causes.values():
        remedy = remedies.remedy(diagnosis)
        nodes = (
            finder.nodes(diagnosis, remedy.positions, tally.nodes)
            if finder and diagnosis.severity != "info"
            else []
        )
        others = remedies.other_backends(diagnosis, remedy.positions)
        findings.append(_finding(db, diagnosis, tally, remedy, others, nodes))
    told = {each.project for each in detected if each.basis}
    return ExplainResult(
        detected=[each for each in detected if each.basis or each.project not in told],
        findings=sorted(findings, key=lambda finding: (GRAVITY.index(finding.severity), finding.lines)),
        unrecognised=scanner.unrecognised.listed,
        unrecognised_count=scanner.unrecognised.count,
        line_count=scanner.line_count,
        model=None if model is None else os.fspath(model),
        resolved=resolver.resolved,
    )


def _scan(log: str | os.PathLike[str] | IO[bytes], scanner: Scanner) -> None:
    name = os.fspath(log) if isinstance(log, str | os.PathLike) else "the log"
    try:
        with Path(log).open("rb") if isinstance(log, str | os.PathLike) else nullcontext(log) as stream:
            scanner.scan(read_blocks(stream))
    except OSError as error:
        raise LogError(f"Cannot read {name}: {error.strerror or error}.") from None
    except LogError as error:
        raise LogError(f"Cannot read {name}: {error}.") from None


def _finding(
    db: Database,
    diagnosis: Diagnosis,
    tally: Tally,
    remedy: Remedy,
    others: list[str],
    nodes: list[ModelNode],
) -> Finding:
    def ids(positions: Iterable[int]) -> list[str]:
        return [db.releases[diagnosis.project][position].id for position in sorted(positions)]

    alternatives = {
        rule.id: Alternative(rule.id, rule.text, rule.advice, ids(rule.positions))
        for rule, _ in diagnosis.rules
        if rule.id != diagnosis.constraint and rule.text != diagnosis.words.text
    }
    return Finding(
        operator=diagnosis.meaning.primary,
        backend=diagnosis.backend,
        severity=diagnosis.severity,
        count=tally.count,
        lines=tally.lines,
        constraint=diagnosis.constraint,
        text=remedy.text or diagnosis.words.text,
        advice=diagnosis.words.advice,
        fixed_in=remedy.fixed_in,
        message=tally.quote,
        native=diagnosis.native,
        operators=list(diagnosis.meaning.operators),
        project=diagnosis.project,
        releases=ids(remedy.positions),
        misleads=None if remedy.text else diagnosis.words.misleads,
        upgrade=remedy.upgrade,
        limits=list(remedy.limits),
        alternatives=list(alternatives.values()),
        other_backends=others,
        nodes=nodes,
        evidence=list(diagnosis.words.evidence),
    )
