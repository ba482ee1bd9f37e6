"""Decides which operator, backend and rule a cause is about."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from opcoverage.answers.explain.catalogue import Rule
from opcoverage.answers.explain.decoding import Decoder, Meaning, among
from opcoverage.answers.explain.releases import Context, narrowed
from opcoverage.answers.explain.runs import Cause
from opcoverage.spelling import fold
from opcoverage.store.database import Database
from opcoverage.store.records import Backend, Message
from opcoverage.terms import Severity


class Words(NamedTuple):
    text: str
    advice: str | None
    misleads: str | None
    evidence: list[str]


@dataclass(frozen=True)
class Diagnosis:
    project: str
    meaning: Meaning
    native: str | None
    backends: list[Backend]  # several where the log does not say which
    severity: Severity
    rules: list[Rule]  # all that may have printed it, the likeliest first
    words: Words
    positions: frozenset[int]
    is_missing: bool  # the message says that the backend lacks the operator altogether
    is_unlisted: bool  # the log's version is not in the data
    dtype: str | None
    cause: Hashable

    @property
    def backend(self) -> str | None:
        return self.backends[0].id if len(self.backends) == 1 else None

    @property
    def constraint(self) -> str | None:
        return self.rules[0].constraint.id if self.rules else None

    @property
    def identity(self) -> Hashable:
        subject = self.meaning.primary or self.meaning.operators or self.native
        return self.project, subject, self.backend, self.severity, self.constraint or self.cause


def diagnose(db: Database, decoder: Decoder, cause: Cause, context: Context) -> Diagnosis:
    meaning, backends = cause.meaning(decoder), _backends(db, cause, context)
    shipped = {position for backend in backends for position in backend.positions}
    positions = (
        context.positions if context.is_stated else narrowed(context.positions, cause.sign.positions, shipped)
    )
    rules = _rules(cause, meaning, backends, positions)
    if (
        not rules and cause.sign.rules
    ):  # the pattern alone made this a cause, so it holds even against the banner
        rules = list(cause.sign.rules)
    message = _most_telling(cause)
    if rules:
        constraint = rules[0].constraint
        same = [rule.constraint for rule in rules if rule.constraint.id == constraint.id]
        meaning = _within(
            meaning,
            [operator for rule in rules for operator in rule.constraint.operators],
            all(rule.constraint.operators for rule in rules),
        )
        positions = narrowed(positions, [position for each in same for position in each.positions])
        if cause.sign.rules:
            backends = [
                db.backends[each] for each in dict.fromkeys(rule.constraint.backend for rule in rules)
            ]
        advice = constraint.advice or (message.advice if message else None)
        words = Words(constraint.text, advice, rules[0].misleads, constraint.evidence)
        refusal = constraint.refusal or db.backends[constraint.backend].refusal
        severity = cause.severity or ("fallback" if refusal == "fallback" else "fatal")
    else:
        assert message and message.text and cause.severity
        general = cause.sign.message or message
        words = Words(message.text, message.advice or general.advice, message.misleads, message.evidence)
        meaning = _within(meaning, message.operators, message is not general)
        severity = cause.severity
    return Diagnosis(
        project=cause.sign.project,
        meaning=meaning,
        native=cause.name,
        backends=backends,
        severity=severity,
        rules=rules,
        words=words,
        positions=positions,
        is_missing=bool(message and message.missing),
        is_unlisted=context.detected.basis == "banner" and not context.detected.releases,
        dtype=cause.dtype,
        cause=message and (message.key, cause.wording if message is cause.sign.message else ""),
    )


def _backends(db: Database, cause: Cause, context: Context) -> list[Backend]:
    message = cause.sign.message
    ids = message.backends if message else [rule.constraint.backend for rule in cause.sign.rules]
    possible = [db.backends[each] for each in dict.fromkeys(ids)]
    if cause.backend:  # one that we do not know, such as a vendor's own, is none of ours
        return _called(
            cause.backend, [each for each in db.backends.values() if each.project == cause.sign.project]
        )
    return _called(context.backend or "", possible) or possible


def _called(name: str, backends: list[Backend]) -> list[Backend]:
    return [each for each in backends if fold(name) in map(fold, [each.id, *each.aliases])]


def _rules(cause: Cause, meaning: Meaning, backends: list[Backend], positions: frozenset[int]) -> list[Rule]:
    """Those of the first reason that fits. A front end passes on the reasons of its compute backends."""
    speakers = {each for backend in backends for each in (backend.id, *backend.runs_on)}
    for reason in cause.reasons:
        fitting = [
            rule
            for rule in reason.rules
            if rule.constraint.backend in speakers
            and positions.intersection(rule.constraint.positions)
            and (
                not (meaning.operators and rule.constraint.operators)
                or set(meaning.operators) & set(rule.constraint.operators)
            )
        ]
        if fitting:
            return sorted(fitting, key=lambda rule: not (meaning.operators and rule.constraint.operators))
    return []


def _most_telling(cause: Cause) -> Message | None:
    if cause.outcome and cause.outcome.role == "recovery":
        return cause.outcome.message
    own = (sign.message for sign in cause.reasons if sign.project == cause.sign.project)
    return next((message for message in own if message and message.text), cause.sign.message)


def _within(meaning: Meaning, operators: list[str], is_limited: bool) -> Meaning:
    """A rule that holds only for some operators tells which of a name's operators is meant."""
    if not is_limited:
        return meaning
    if not meaning.operators:
        return among(list(dict.fromkeys(operators)))
    shared = [operator for operator in meaning.operators if operator in operators]
    if meaning.primary in shared:
        return Meaning(meaning.primary, tuple(shared))
    return among(shared) if shared else meaning
