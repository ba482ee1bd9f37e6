"""What does `coverage explain` cost on a large log, beside Python merely reading its lines?

    python tests/benchmarks/explain_cost.py [--megabytes 100] [--runs 3]

Commands take turns, and each figure is the median of its runs. Times are CPU seconds of a whole process,
start-up included. The exit status is 1 if a figure misses its goal.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

EXPLAIN = [sys.executable, "-m", "opcoverage", "explain", "--format", "json"]
READ = [sys.executable, "-c", "import sys\nfor line in open(sys.argv[1], errors='replace'): pass"]
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
CHATTER = [
    "I ActivityManager: Start proc {0}:com.example.camera/u0a{1} for activity com.example.camera/.Main",
    "D SurfaceFlinger: Setting power mode {1} on display 0, after {0} ms without a frame",
    "V Camera3-Device: request {0} of stream {1} completed with 2 buffers and partial result 1",
    "W Looper  : Slow dispatch took {1}ms main h=android.view.Choreographer$FrameHandler m={0}",
    "I chatty  : uid={0}(system) Binder:{1}_2 identical 4 lines",
]
ERRORS = ["E Sensors : poll of handle {1} timed out after {0} us"]
REFUSALS = [
    "I vsi-npu : reject TRANSPOSE because >=4D or transposed on Batch not supported",
    "I vsi-npu : reject PAD because pad value for 3rd or 0rd/3rd dimensions",
    "D ArmnnDriver: ConvertOperation: Operation type TOPK_V2 not supported in ArmnnDriver",
]
# The shares of lines that are refusals and other errors. The goal is not for a flood.
SHARES = {"usual": (0.001, 0.01), "busy": (0.01, 0.01), "flood": (0.5, 0)}


def write_logcat(path, size, refusals, errors):
    """Returns the number of refusals. Timestamps and process ids make every line different."""
    chance, written, refused = random.Random(0), 0, 0
    with path.open("w") as log:
        while written < size:
            (kind,) = chance.choices([REFUSALS, ERRORS, CHATTER], [refusals, errors, 1 - refusals - errors])
            text = chance.choice(kind).format(chance.randrange(100_000), chance.randrange(100))
            stamp = f"05-16 19:{written // 60_000 % 60:02}:{written // 1000 % 60:02}.{written % 1000:03}"
            written += log.write(f"{stamp} {chance.randrange(9999):5} {chance.randrange(9999):5} {text}\n")
            refused += kind is REFUSALS
    return refused


def run(command):
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_RSS_UNIT / 1e6, output


def measure(folder, size, runs):
    line = folder / "line.log"
    line.write_text(REFUSALS[0] + " reject Layer of type (" * (size // 230))
    commands, expected = {"line": [*EXPLAIN, line]}, {}
    for name, shares in SHARES.items():
        path = folder / f"{name}.log"
        expected[name] = write_logcat(path, size, *shares)
        commands |= {name: [*EXPLAIN, path], f"read {name}": [*READ, path]}
    run(commands["line"])  # builds the database
    seconds, memory = {name: [] for name in commands}, dict.fromkeys(commands, 0)
    for _ in range(runs):
        for name, command in commands.items():
            spent, peak, output = run(command)
            seconds[name].append(spent)
            memory[name] = max(memory[name], peak)
            if (
                name in expected
                and sum(each["count"] for each in json.loads(output)["findings"]) != expected[name]
            ):
                sys.exit(f"explain miscounted the {name} log")
    return {name: statistics.median(each) for name, each in seconds.items()}, memory


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--megabytes", type=int, default=100)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seconds, memory = measure(Path(folder), options.megabytes * 10**6, options.runs)
    ratios = [
        (
            f"logcat of {refusals:.1%} refusals and {errors:.0%} other errors, against reading it",
            *(name, f"read {name}", None if name == "flood" else 10),
        )
        for name, (refusals, errors) in SHARES.items()
    ]
    ratios.append(("one line of a tenth of that size, against the first logcat", "line", "usual", 1))
    figures = [
        (f"{title} ({seconds[ours]:.2f} s, {seconds[base]:.2f} s)", seconds[ours] / seconds[base], goal)
        for title, ours, base, goal in ratios
    ]
    figures.append(("peak memory on any of them, MB", max(memory.values()), 150))
    for title, figure, goal in figures:
        print(f"{title}: {figure:.1f}" + (f" (goal: at most {goal})" if goal else ""))
    return int(any(goal and figure > goal for _, figure, goal in figures))


if __name__ == "__main__":
    sys.exit(main())
