"""Follows a node through a target: its front end, then each compute backend in turn."""

from typing import NamedTuple

from opcoverage.answers.check.findings import Finding, refuses
from opcoverage.answers.check.judge import Folded, Judge, Ruling
from opcoverage.answers.check.results import NodeVerdict
from opcoverage.answers.check.rulebook import Rulebook, Stage
from opcoverage.answers.targets import Target
from opcoverage.models.graph import Node
from opcoverage.store.records import Backend


class Placement(NamedTuple):
    verdict: NodeVerdict
    findings: list[Finding]  # for an accepted node: why the backends before `backend` did not take it
    backend: Backend | None = None
    folded: bool = False


class _Step(NamedTuple):
    stage: Stage
    on_model: list[Finding]
    constants: Folded


class Pipeline:
    """One model on one target."""

    def __init__(self, judge: Judge, book: Rulebook, target: Target) -> None:
        self.judge, self.target = judge, target

        def step(backend: Backend, earlier: Folded) -> _Step:
            stage = book.stage(backend, target.release.position, target.front_end.id)
            return _Step(stage, judge.on_model(stage), judge.constants(stage, earlier))

        self._front = step(target.front_end, frozenset())
        others = (backend for backend in target.computes if backend.id != target.front_end.id)
        self._computes = [step(backend, self._front.constants) for backend in others]

    @property
    def on_model(self) -> list[Finding]:
        return [finding for step in (self._front, *self._computes) for finding in step.on_model]

    @property
    def could_accept(self) -> bool:
        """Whether the rules on the whole model leave a node any chance."""
        return not self._front.on_model and not (
            self._computes and all(step.on_model for step in self._computes)
        )

    def is_fatal(self, finding: Finding) -> bool:
        """Whether a node that no backend takes, for this reason, stops the model from loading."""
        return (finding.rule.refusal or self.target.front_end.refusal) != "fallback"

    def place(self, node: Node) -> Placement:
        findings, folded = self._rule(self._front, node)
        if refuses(findings):
            return Placement("refused", findings)
        if folded or not self._computes:
            placement = Placement("accepted", [], None if folded else self.target.front_end, folded)
        else:
            placement = self._compute(node)
        if not findings or placement.verdict == "refused":
            return placement
        return Placement("unknown", findings + (placement.findings if placement.verdict == "unknown" else []))

    def _compute(self, node: Node) -> Placement:
        earlier: list[Finding] = []
        for step in self._computes:
            findings, folded = self._rule(step, node)
            if not findings:
                return Placement("accepted", earlier, None if folded else step.stage.backend, folded)
            earlier += findings
            # Such a backend takes the node and then fails, so the next one is never asked.
            if any(finding.rule.refusal in ("failure", "late-failure") for finding in findings):
                break
        doubts = [finding for finding in earlier if not finding.refuses]
        return Placement("unknown", doubts) if doubts else Placement("refused", earlier)

    def _rule(self, step: _Step, node: Node) -> Ruling:
        """One backend's findings: its refusals, or else its doubts."""
        if not step.stage.is_shipped:
            return Ruling(step.on_model)
        findings, folded = self.judge.on_node(step.stage, node, step.constants)
        if not (findings or step.on_model):
            return Ruling([], folded)
        return Ruling(_decisive(step.on_model + findings), folded)


def _decisive(findings: list[Finding]) -> list[Finding]:
    early = [each for each in findings if each.rule.refusal != "late-failure"]
    if refuses(early):
        findings = early
    certain = refuses(findings)
    return list({each.rule: each for each in findings if each.refuses is certain}.values())
