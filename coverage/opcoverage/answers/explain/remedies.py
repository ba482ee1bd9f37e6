"""What later releases and other backends do about a cause."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from opcoverage.answers.cells import Cells, removal_of
from opcoverage.answers.explain.diagnosis import Diagnosis
from opcoverage.store.database import Database
from opcoverage.store.records import Backend, Claim, Constraint, Release, Run
from opcoverage.terms import RUNS


class Remedy(NamedTuple):
    positions: frozenset[int]  # the candidates that the data leaves
    fixed_in: str | None = None
    upgrade: str | None = None
    limits: tuple[str, ...] = ()
    text: str | None = None  # where the data knows the cause better than the message does


class Remedies:
    def __init__(self, db: Database, diagnoses: list[Diagnosis]) -> None:
        self._db = db
        projects = {each.project for each in diagnoses}
        backends = [backend.id for backend in db.backends.values() if backend.project in projects]
        self._cells = Cells(db, {op for each in diagnoses for op in each.meaning.operators}, backends)
        ids = {each.constraint for each in diagnoses if each.constraint}
        self._constraints = db.select(Constraint, id=ids)

    def remedy(self, diagnosis: Diagnosis) -> Remedy:
        if diagnosis.severity in ("fatal", "fallback") and diagnosis.rules:
            return self._for_rule(diagnosis)
        if diagnosis.severity in ("fatal", "fallback") and diagnosis.meaning.operators and diagnosis.backends:
            return self._for_operator(diagnosis)
        return Remedy(diagnosis.positions)

    def other_backends(self, diagnosis: Diagnosis, positions: frozenset[int]) -> list[str]:
        """Backends that could take this one's place, at every release that the log may be from."""
        if diagnosis.severity not in ("fatal", "fallback") or not (
            diagnosis.backends and diagnosis.meaning.operators
        ):
            return []
        refusing = [
            self._db.backends[rule.constraint.backend] for rule in diagnosis.rules
        ] or diagnosis.backends
        return [
            other.id
            for other in self._db.backends.values()
            if other.project == diagnosis.project
            and other.computes == refusing[0].computes
            and other not in refusing
            and all(
                self._takes(diagnosis, other, at) and not self._holding(diagnosis, other, at)
                for at in positions
            )
        ]

    def _for_rule(self, diagnosis: Diagnosis) -> Remedy:
        rules = [rule.constraint for rule in diagnosis.rules if rule.constraint.id == diagnosis.constraint]
        backends = [self._db.backends[each] for each in dict.fromkeys(rule.backend for rule in rules)]
        now = self._newest(diagnosis, diagnosis.positions)
        holding = [rule for backend in backends for rule in self._holding(diagnosis, backend, now.position)]
        if not holding:
            return Remedy(
                diagnosis.positions, upgrade=f"The data has no such rule at {now.id}. Check the release."
            )

        def lifts(backend: Backend, at: int) -> bool:
            return self._takes(diagnosis, backend, at) and not self._holding(diagnosis, backend, at)

        if fixed := self._first(now, backends, lifts):
            before = {rule.id for rule in self._rules_at(diagnosis, backends, now)}
            new = [rule.text for rule in self._rules_at(diagnosis, backends, fixed) if rule.id not in before]
            return Remedy(
                diagnosis.positions, fixed.id, f"{fixed.id} lifts this rule.", tuple(dict.fromkeys(new))
            )
        for later in self._db.later_releases(now):
            for rule in self._holding(diagnosis, backends[0], later.position):
                if all(rule.predicate != each.predicate and rule.text != each.text for each in holding):
                    return Remedy(
                        diagnosis.positions,
                        upgrade=f"No release drops this rule, but {later.id} changes it: {rule.text}",
                    )
        return Remedy(diagnosis.positions, upgrade=self._none("lifts this rule", now, backends))

    def _for_operator(self, diagnosis: Diagnosis) -> Remedy:
        backends, everywhere = diagnosis.backends, diagnosis.positions
        lacking = frozenset(
            at
            for at in everywhere
            if self._all(diagnosis, backends, at, lambda run: run.status == "unsupported")
        )
        if lacking and (diagnosis.is_missing or lacking == everywhere):
            now = self._newest(diagnosis, lacking)
            text = (
                None
                if diagnosis.is_missing and lacking != everywhere
                else "The backend does not have this operator, in any form."
            )
            if fixed := self._first(now, backends, lambda backend, at: self._takes(diagnosis, backend, at)):
                limits = self._limits(diagnosis, fixed)
                doubt = (
                    "" if text else " On that release or a later one, look at the node's types and shapes."
                )
                return Remedy(lacking, fixed.id, f"{fixed.id} adds this operator.{doubt}", limits, text)
            return Remedy(lacking, upgrade=self._none("adds this operator", now, backends), text=text)
        now = self._newest(diagnosis, everywhere)
        if not all(self._takes(diagnosis, backend, now.position) for backend in backends):
            return Remedy(everywhere)
        if diagnosis.is_missing and diagnosis.is_unlisted:
            taking = (at for at in sorted(everywhere) if all(self._takes(diagnosis, b, at) for b in backends))
            first = self._db.releases[diagnosis.project][next(taking)]
            return Remedy(
                everywhere,
                first.id,
                f"The data lacks the log's version, but {first.id} has this operator.",
                self._limits(diagnosis, first),
            )
        upgrade = f"{now.id} has this operator, so look at this node's types, shapes and options."
        return Remedy(everywhere, upgrade=upgrade, limits=self._limits(diagnosis, now))

    def _limits(self, diagnosis: Diagnosis, release: Release) -> tuple[str, ...]:
        limits = [rule.text for rule in self._rules_at(diagnosis, diagnosis.backends, release)]
        if diagnosis.backend and diagnosis.meaning.primary:
            run = self._cells.run(diagnosis.meaning.primary, diagnosis.backend, release.position)
            if versions := [claim.opsets for claim in self._db.select(Claim, key=run.forms) if claim.opsets]:
                limits.insert(
                    0, f"The operator's version or opset is in {', '.join(dict.fromkeys(versions))}."
                )
            if run.dtypes and "any" not in run.dtypes:
                limits.insert(0, f"The input is one of {', '.join(run.dtypes)}.")
        return tuple(dict.fromkeys(limits))

    def _none(self, does: str, now: Release, backends: list[Backend]) -> str:
        last = self._db.newest_release(*backends)
        if removed := removal_of(self._db, backends[0]):
            return f"No release {does}, and {removed} removes {backends[0].id}."
        if not self._db.later_releases(now):
            return f"No release {does}, up to {now.id}, the newest in the data."
        return f"No release that we know of {does}, up to {last.id}."

    def _newest(self, diagnosis: Diagnosis, positions: Iterable[int]) -> Release:
        releases = (self._db.releases[diagnosis.project][position] for position in positions)
        return max(releases, key=lambda release: (release.side_line is None, release.position))

    def _first(
        self, now: Release, backends: list[Backend], helps: Callable[[Backend, int], bool]
    ) -> Release | None:
        later = self._db.later_releases(now)
        return next(
            (each for each in later if all(helps(backend, each.position) for backend in backends)), None
        )

    def _all(
        self, diagnosis: Diagnosis, backends: list[Backend], at: int, holds: Callable[[Run], bool]
    ) -> bool:
        meaning = diagnosis.meaning
        operators = [meaning.primary] if meaning.primary else meaning.operators
        return all(holds(self._cells.run(op, backend.id, at)) for op in operators for backend in backends)

    def _takes(self, diagnosis: Diagnosis, backend: Backend, at: int) -> bool:
        return at in backend.positions and self._all(diagnosis, [backend], at, lambda run: run.status in RUNS)

    def _holding(self, diagnosis: Diagnosis, backend: Backend, at: int) -> list[Constraint]:
        operators = set(diagnosis.meaning.operators)
        return [
            rule
            for rule in self._constraints
            if (rule.id, rule.backend) == (diagnosis.constraint, backend.id)
            and at in rule.positions
            and (not (operators and rule.operators) or operators & set(rule.operators))
        ]

    def _rules_at(self, diagnosis: Diagnosis, backends: list[Backend], release: Release) -> list[Constraint]:
        runs = (
            self._cells.run(op, b.id, release.position)
            for op in diagnosis.meaning.operators
            for b in backends
        )
        return [self._cells.constraints[key] for run in runs for key in run.constraints]
