"""`diff --model`: which of a diff's changes and notes affect one model."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from opcoverage.answers.check.identity import Identifier
from opcoverage.answers.check.judge import Judge
from opcoverage.answers.check.rulebook import Rulebook, Stage
from opcoverage.answers.naming import Column
from opcoverage.answers.support import Note
from opcoverage.store.database import Database

if TYPE_CHECKING:
    from opcoverage.answers.diff import Change


class Relevance:
    def __init__(
        self, db: Database, path: str | os.PathLike[str], pairs: list[tuple[Column, Column]]
    ) -> None:
        self._model = Identifier(db).read(path)
        self._db, self._judge, self._book = db, Judge(self._model), Rulebook(db)
        self._book.load({column.backend.id for pair in pairs for column in pair}, self._model)
        self._used = {node.op for node in self._model.nodes}
        # By backend: the operators that bear on a node whose findings differ, with None if there is any.
        self._affected = {
            new.backend.id: set(self._differing(old, new)) for old, new in pairs if self._front_ends(new)
        }

    def keeps(self, change: "Change") -> bool:
        if change.backend not in self._affected:
            return False
        return change.change.startswith("backend-") or change.operator in self._affected[change.backend]

    def keeps_note(self, note: Note) -> bool:
        reaches = not note.backends or any(backend in self._affected for backend in note.backends)
        return reaches and (not note.operators or not self._used.isdisjoint(note.operators))

    def _front_ends(self, column: Column) -> list[str]:
        """Those through which the model can reach the backend. A library that has none is judged alone."""
        backend = column.backend
        feeding = [backend] if backend.reads or not backend.computes else []
        feeding += [each for each in self._db.backends.values() if backend.id in each.runs_on]
        return [each.id for each in feeding if self._model.format in each.reads] if feeding else [backend.id]

    def _differing(self, old: Column, new: Column) -> Iterator[str | None]:
        for front_end in self._front_ends(new):
            before, after = (
                self._book.stage(
                    each.backend,
                    each.release.position,
                    each.backend.id if front_end == new.backend.id else front_end,
                )
                for each in (old, new)
            )
            if self._on_model(before) != self._on_model(after):
                yield None
            for node, was, now in zip(
                self._model.nodes, self._on_nodes(before), self._on_nodes(after), strict=True
            ):
                lowerings = [*before.lowerings(node.op), *after.lowerings(node.op)]
                general = {each.text for stage in (before, after) for each in stage.constraints("backend")}
                differing = {text for text, _ in was ^ now}
                if differing & general:
                    yield None
                if differing - general:
                    yield from (node.op, *(part for lowering in lowerings for part in lowering.into))

    def _on_model(self, stage: Stage) -> set[tuple[str, bool]]:
        return {(finding.rule.text, finding.refuses) for finding in self._judge.on_model(stage)}

    def _on_nodes(self, stage: Stage) -> Iterator[set[tuple[str, bool]]]:
        constants = self._judge.constants(stage, frozenset())
        for node in self._model.nodes:
            findings = self._judge.on_node(stage, node, constants).findings
            yield {(finding.rule.text, finding.refuses) for finding in findings}
