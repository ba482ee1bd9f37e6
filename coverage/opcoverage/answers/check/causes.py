"""Groups the nodes that are held back by the rule at fault."""

from collections import defaultdict
from collections.abc import Mapping
from typing import get_args

from opcoverage.answers.check.findings import Finding, Rule
from opcoverage.answers.check.outlook import Outlook
from opcoverage.answers.check.placement import Pipeline, Placement
from opcoverage.answers.check.results import Cause, Effect
from opcoverage.models.graph import Node


def group_causes(pipeline: Pipeline, outlook: Outlook, placements: Mapping[Node, Placement]) -> list[Cause]:
    """The gravest first, and then those with the most nodes."""
    groups: dict[tuple[Rule, Effect, str | None], dict[Node, Finding]] = defaultdict(dict)
    for node, placement in placements.items():
        for finding in placement.findings:
            rule = finding.rule
            shared = rule._replace(text=rule.kind) if rule.kind else rule
            groups[shared, _effect(finding, placement, pipeline), outlook.lifts(node, rule)][node] = finding
    causes = [_cause(*key, findings) for key, findings in groups.items()]
    return sorted(causes, key=lambda cause: (get_args(Effect).index(cause.effect), -len(cause.nodes)))


def _cause(rule: Rule, effect: Effect, lifted_in: str | None, findings: dict[Node, Finding]) -> Cause:
    """Like limits on several operators make one cause, in which each node gives its own."""
    text, *others = {finding.rule.text for finding in findings.values()}
    return Cause(
        effect=effect,
        constraint=rule.constraint,
        backend=rule.backend,
        text=rule.text if others else text,
        advice=rule.advice,
        evidence=tuple(dict.fromkeys(url for finding in findings.values() for url in finding.evidence)),
        whole_model=rule.whole_model,
        nodes={
            node.id: each.rule.text.rstrip(".") if others else each.detail for node, each in findings.items()
        },
        lifted_in=lifted_in,
    )


def _effect(finding: Finding, placement: Placement, pipeline: Pipeline) -> Effect:
    if not finding.refuses:
        return "unknown"
    if placement.verdict == "accepted":
        return "passed-on"
    return "failure" if pipeline.is_fatal(finding) else "fallback"
