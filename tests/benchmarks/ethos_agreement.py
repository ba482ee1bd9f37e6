"""On how many nodes do opcoverage and Arm's mlia agree with Vela?

    python tests/benchmarks/ethos_agreement.py --vela-python ENV/bin/python --mlia ENV/bin/mlia MODEL...

The truth is the model that Vela compiles in this run: a node is refused if it is still there. A node that a
tool calls unknown, or leaves out, or in a model that it cannot read, counts as a disagreement.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import opcoverage

sys.path.insert(0, str(Path(__file__).parents[1]))
from runtimes import harness, vela_runner

CPU_SECONDS = 900


def mlia_verdicts(mlia, model, backend, folder):
    command = [mlia, "check", model, "-t", vela_runner.CONFIGS[backend], "--compatibility", "--json"]
    done = subprocess.run([*command, "--output-dir", folder], capture_output=True, text=True)
    if done.returncode:
        print(f"{model.name}: mlia fails: {(done.stderr + done.stdout).strip().splitlines()[-1:]}")
        return {}
    entities = [
        entity for result in json.loads(done.stdout)["results"] for entity in result.get("entities", [])
    ]
    return {
        (entity["attributes"]["subgraph_index"], entity["attributes"]["operator_index"]): (
            "accepted" if entity["placement"] == "NPU" else "refused"
        )
        for entity in entities
        if entity["kind"] == "source_operator"
    }


def our_verdicts(model, target):
    (report,) = opcoverage.check([model], [target]).reports
    return {(node.subgraph, node.index): node.verdict for node in report.nodes}


def score(truth, said):
    return Counter(
        "agree"
        if said.get(node) == verdict
        else "no answer"
        if said.get(node, "unknown") == "unknown"
        else "wrong"
        for node, verdict in truth.items()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--vela-python", required=True, help="a Python that has ethos-u-vela")
    parser.add_argument(
        "--mlia", required=True, help="the mlia command, installed beside mlia-ethos-u and ethos-u-vela"
    )
    parser.add_argument("--backend", default="ethos-u55", choices=vela_runner.CONFIGS)
    args = parser.parse_args()
    target = f"{args.backend}@{harness.release_of(args.vela_python, 'ethos-u-vela')}"
    totals = {"opcoverage": Counter(), "mlia": Counter()}
    for model in args.models:
        with tempfile.TemporaryDirectory() as folder:
            vela_runner.compile_models(args.vela_python, args.backend, [model], folder, CPU_SECONDS)
            if (truth := vela_runner.placements(model, folder)) is None:
                print(f"{model.name}: Vela fails, so it is left out")
                continue
            ours = score(truth, our_verdicts(model, target))
            theirs = score(truth, mlia_verdicts(args.mlia, model, args.backend, folder))
        totals["opcoverage"] += ours
        totals["mlia"] += theirs
        print(
            f"{model.name}: {len(truth)} nodes, opcoverage {ours['agree']}, mlia {theirs['agree']}",
            flush=True,
        )
    for tool, counts in totals.items():
        print(
            f"{tool} on {target}: agrees on {counts['agree']} of {counts.total()} nodes, "
            f"is wrong on {counts['wrong']}, and has no answer for {counts['no answer']}"
        )


if __name__ == "__main__":
    main()
