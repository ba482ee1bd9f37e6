"""What does `coverage check` cost: beside Arm's mlia, on a 1 GB model, and as a model grows?

    python tests/benchmarks/check_cost.py --mlia ENV/bin/mlia MODEL.tflite

Commands take turns, and each figure is the median of its runs. Times are CPU seconds, so that other work on
the machine counts for little. The exit status is 1 if a figure misses its goal.
"""

import argparse
import json
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tflite

import opcoverage

sys.path.insert(0, str(Path(__file__).parents[1]))
from builders.networks import TO_NCHW, TO_NHWC, chain, conv, image, transpose
from builders.tflite_model import Node, Tensor, build, quantized

CHECK = [sys.executable, "-m", "opcoverage", "check"]
OLD_TARGET = "vsi-nnapi@android-10.0.0_2.5.0"  # it has refusals, and many later releases to try
WIDTH, LAYERS = 4096, 64  # 1 GiB of int8 weights
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def usage_of(command, statuses=(0, 1, 3)):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    # A crash has the status of a refusal.
    if os.waitstatus_to_exitcode(status) not in statuses or "Traceback" in errors:
        sys.exit(f"This failed: {' '.join(map(str, command))}\n{errors}")
    return usage


def medians(runs, **measures):
    """One turn that warms the caches, then `runs` that count."""
    turns = [{name: measure() for name, measure in measures.items()} for _ in range(1 + runs)]
    return {name: statistics.median(turn[name] for turn in turns[1:]) for name in measures}


def beside_mlia(mlia, model, runs, folder):
    def seconds(*command, **options):
        return lambda: sum(usage_of(command, **options)[:2])

    flags = ["-t", "ethos-u55-128", "--compatibility", "--output-dir", folder]
    times = medians(
        runs,
        mlia=seconds(mlia, "check", model, *flags, statuses=[0]),
        one=seconds(*CHECK, model, "-t", "ethos-u55"),
        every=seconds(*CHECK, model),
    )
    for name, title, goal in (("one", "one target", 0.6), ("every", "every target", 1)):
        detail = f"{times[name]:.2f} s against {times['mlia']:.2f} s"
        yield f"{title}, over mlia's time for one ({detail})", times[name] / times["mlia"], goal


def write_large_model(path):
    """Builds the graph with tiny weights, then points each buffer at a full-sized vector behind it."""
    nodes, x = [], quantized([1, WIDTH])
    for _ in range(LAYERS):
        weights = Tensor([1, 1], "int8", [0.01] * WIDTH, data=1)
        nodes.append(Node("FULLY_CONNECTED", [x, weights, None], [x := quantized([1, WIDTH])]))
    head = bytearray(build(*nodes))
    vector = struct.pack("<I", WIDTH**2) + b"\1" * WIDTH**2
    model = tflite.Model.GetRootAs(head)
    graph = model.Subgraphs(0)
    for layer in range(LAYERS):
        weights = graph.Tensors(graph.Operators(layer).Inputs(1))
        weights.ShapeAsNumpy()[:] = WIDTH
        table = model.Buffers(weights.Buffer())._tab
        field = table.Pos + table.Offset(4)
        struct.pack_into("<I", head, field, len(head) + layer * len(vector) - field)
    with path.open("wb") as stream:
        stream.writelines([head, *[vector] * LAYERS])


def large_model(folder):
    path = Path(folder, "large.tflite")
    write_large_model(path)
    peak = usage_of([*CHECK, path]).ru_maxrss * BYTES_PER_RSS_UNIT
    yield f"peak MB, every target, a {path.stat().st_size / 1e9:.2f} GB model", peak / 1e6, 200


def growth(nodes, runs, folder):
    """In this process, since the start-up would flatter the ratio."""
    block = [(transpose, TO_NHWC), (conv,), (transpose, TO_NCHW), "RELU", "SIN"]
    paths = [Path(folder, f"{count}.tflite") for count in (nodes, 10 * nodes)]
    for path in paths:
        path.write_bytes(build(*chain(image([1, 4, 8, 8]), *block * (int(path.stem) // len(block)))))

    def seconds(path, targets):
        def measure():
            start = time.process_time()
            json.dumps(opcoverage.check(path, targets).to_dict())
            return time.process_time() - start

        return measure

    for title, targets in (("one old target", OLD_TARGET), ("every target", ())):
        times = medians(runs, small=seconds(paths[0], targets), large=seconds(paths[1], targets))
        detail = f"{times['large']:.2f} s against {times['small']:.2f} s"
        yield f"{10 * nodes} nodes over {nodes}, {title} ({detail})", times["large"] / times["small"], 12


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", type=Path)
    parser.add_argument("--mlia", required=True, help="the mlia command, with mlia-ethos-u and ethos-u-vela")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--nodes", type=int, default=500, help="the size of the smaller model")
    args = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for title, figure, goal in (
            *beside_mlia(args.mlia, args.model, args.runs, folder),
            *large_model(folder),
            *growth(args.nodes, args.runs, folder),
        ):
            missed |= figure > goal
            print(f"{'MISSED' if figure > goal else 'ok':6} {title}: {figure:.2f}, at most {goal}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
