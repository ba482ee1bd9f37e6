"""The sentences that every format shares. They are plain text: each renderer escapes them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from opcoverage.answers.check import Cause, Cure, NodeResult, Report
from opcoverage.cli.output.words import counted

SUMMARY_COLUMNS = ("target", "verdict", "nodes", "MACs", "partitions", "main obstacle")
SUMMARY_LEGEND = "nodes: accepted, of all. MACs: the share of multiply-accumulates that is accelerated."

_EFFECTS = {
    "failure": "Stops the model from loading",
    "fallback": "Left to the host runtime",
    "unknown": "Cannot tell",
    "passed-on": "Passed to the next backend",
}


def percent(share: float) -> str:
    """Only all and nothing are shown as 100% and 0%."""
    if 0.995 <= share < 1:
        return "99%"
    return "<1%" if 0 < share < 0.01 else f"{share:.0%}"


def some(items: Iterable[str], most: int | None) -> str:
    every = list(items)
    rest = len(every[most:]) if most else 0
    return ", ".join(every[:most]) + (f" and {rest} more" if rest else "")


def ranges(nodes: Iterable[NodeResult]) -> Iterator[str]:
    """`0:3-7` for the nodes 0:3 to 0:7."""
    for _, run in groupby(enumerate(nodes), key=lambda item: (item[1].subgraph, item[1].index - item[0])):
        first, *rest = (node for _, node in run)
        yield f"{first.id}-{rest[-1].index}" if rest else first.id


def label(node: NodeResult) -> str:
    return f"{node.native} (custom)" if node.operator == "CUSTOM" else node.operator


def operators(nodes: Iterable[NodeResult], most: int | None = 4) -> str:
    counts = Counter(map(label, nodes)).most_common()
    return some((name if count == 1 else f"{count} {name}" for name, count in counts), most)


def overview(report: Report) -> list[str]:
    if not report.nodes:
        return ["This target cannot read the model, so no node was judged."]
    total, refused, unknown = (
        counted(len(report.nodes), "node"),
        report.count("refused"),
        report.count("unknown"),
    )
    sentences = {
        "full": [f"It takes the whole model, of {total}."],
        "partial": [f"It runs, with {refused} of {total} left to the host runtime."],
        "rejected": [f"It will not load: it refuses {refused} of {total}."],
        "unknown": ["No node is known to be refused."],
    }[report.verdict]
    if unknown:
        sentences.append(f"The data cannot decide {unknown} of {total}.")
    places = Counter(node.runs_on for node in report.nodes if node.runs_on)
    if report.partitions:
        where = " and ".join(f"{counted(count, 'node')} on {backend}" for backend, count in places.items())
        sentences.append(f"It places {where}, in {counted(report.partitions, 'partition')}.")
    if report.accelerated is not None:
        sentences.append(f"It accelerates {percent(report.accelerated)} of the multiply-accumulates.")
    if report.fixed_in:
        sentences.append(f"Release {report.fixed_in} takes every node.")
    elif refused and report.later_releases:
        sentences.append("No later release is known to take every node.")
    return sentences


def cure_title(cure: Cure, report: Report) -> str:
    verdicts = {node.verdict for node in report.nodes} - {"accepted"}
    held_back, kind = len(report.nodes) - report.count("accepted"), " or ".join(sorted(verdicts))
    if len(cure.nodes) < held_back:
        return f"One change should clear {len(cure.nodes)} of the {held_back} {kind} nodes"
    return (
        f"One change should clear {f'all {held_back} {kind} nodes' if held_back > 1 else f'the {kind} node'}"
    )


def nodes_of(cause: Cause, by_id: dict[str, NodeResult]) -> str:
    return "the whole model" if cause.whole_model else operators(by_id[node] for node in cause.nodes)


def cause_title(cause: Cause, by_id: dict[str, NodeResult]) -> str:
    return f"{_EFFECTS[cause.effect]}: {nodes_of(cause, by_id)}"


def cause_facts(cause: Cause, report: Report, most: int | None) -> list[tuple[str, str]]:
    """The labelled lines of a cause, but for its evidence. `most` limits each list."""
    by_values: dict[str, list[str]] = {}
    for node, values in cause.nodes.items():
        by_values.setdefault(values, []).append(node)
    facts = [("Rule", f"{cause.text} [{cause.constraint or cause.backend}]")]
    if cause.whole_model:
        facts += [("Found", values) for values in by_values if values]
    else:
        lines = [
            some(nodes, most and 2 * most) + (values and f" ({values})")
            for values, nodes in by_values.items()
        ]
        facts += [("Nodes", line) for line in lines[:most]]
        if rest := sum(map(len, list(by_values.values())[most:])) if most else 0:
            facts.append(("Nodes", f"and {rest} more"))
    if cause.advice:
        facts.append(("Advice", cause.advice))
    if cause.lifted_in:
        facts.append(("Release", f"{cause.lifted_in} lifts this."))
    elif cause.effect != "unknown" and report.nodes:
        is_newest = not report.later_releases
        facts.append(
            (
                "Release",
                "This is the newest release." if is_newest else "No later release is known to lift this.",
            )
        )
    return facts


def summary_row(report: Report) -> tuple[str, ...]:
    loads = report.verdict != "rejected"
    return (
        report.target,
        report.verdict,
        f"{report.count('accepted')}/{len(report.nodes)}" if report.nodes else "-",
        "-" if report.accelerated is None else percent(report.accelerated),
        str(report.partitions) if loads and report.verdict != "unknown" else "-",
        _obstacle(report),
    )


def _obstacle(report: Report) -> str:
    if not report.nodes:
        return "convert the model first"
    if report.verdict == "full":
        return ""
    cause = report.causes[0]
    held_back = [
        node
        for node in report.nodes
        if node.verdict == ("unknown" if cause.effect == "unknown" else "refused")
    ]
    if report.cures and 2 * len(report.cures[0].nodes) > len(held_back):
        obstacle = report.cures[0].id.replace("-", " ")
    elif cause.whole_model:
        obstacle = cause.constraint or cause.text
    else:
        obstacle = operators(held_back, most=2)
    return f"{obstacle}; fixed in {report.fixed_in}" if report.fixed_in else obstacle
