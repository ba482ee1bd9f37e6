"""Groups the nodes that are held back by the rule at fault, and looks for the releases that lift each."""

from collections.abc import Mapping, Sequence
from typing import get_args

from opcoverage.answers.check.findings import Finding, Rule
from opcoverage.answers.check.placement import Pipeline, Placement
from opcoverage.answers.check.results import Cause, Effect
from opcoverage.models.graph import Node


def release_that_takes_all(later: Sequence[Pipeline], placements: Mapping[Node, Placement]) -> str | None:
    # The nodes that are held back now are the likeliest to rule a release out.
    nodes = sorted(placements, key=lambda node: placements[node].verdict == "accepted")
    for pipeline in later:
        if all(pipeline.place(node).verdict == "accepted" for node in nodes):
            return pipeline.target.release.id
    return None


def group_causes(
    pipeline: Pipeline, later: Sequence[Pipeline], placements: Mapping[Node, Placement]
) -> list[Cause]:
    """The gravest first, and then those with the most nodes."""
    causes: dict[tuple[Rule, Effect, str | None], Cause] = {}
    for node, placement in placements.items():
        lifted = _lifting_releases(node, placement, later)
        for finding in placement.findings:
            rule, effect = finding.rule, _effect(finding, placement, pipeline)
            key = rule, effect, lifted.get(rule)
            if key not in causes:
                causes[key] = Cause(
                    effect, rule.constraint, rule.backend, rule.text, rule.advice, finding.evidence,
                    rule.whole_model, nodes={}, lifted_in=lifted.get(rule),
                )  # fmt: skip
            causes[key].nodes[node.id] = finding.detail
    return sorted(
        causes.values(), key=lambda cause: (get_args(Effect).index(cause.effect), -len(cause.nodes))
    )


def _effect(finding: Finding, placement: Placement, pipeline: Pipeline) -> Effect:
    if not finding.refuses:
        return "unknown"
    if placement.verdict == "accepted":
        return "passed-on"
    return "failure" if pipeline.is_fatal(finding) else "fallback"


def _lifting_releases(node: Node, placement: Placement, later: Sequence[Pipeline]) -> dict[Rule, str]:
    """A release lifts a rule if it takes the node, or refuses it only for other rules that it fails now."""
    failed = {finding.rule for finding in placement.findings if finding.refuses}
    lifted: dict[Rule, str] = {}
    for pipeline in later:
        if len(lifted) == len(failed):
            break
        then = pipeline.place(node)
        if then.verdict == "accepted" and placement.verdict == "refused":
            remaining = set()
        elif then.verdict == placement.verdict:
            remaining = {finding.rule for finding in then.findings}
        else:
            continue
        if remaining <= failed:
            lifted = dict.fromkeys(failed - remaining, pipeline.target.release.id) | lifted
    return lifted
