"""Our verdicts for the XNNPACK delegate against those of the real LiteRT.

    uv run --group runtimes pytest tests/runtimes

To test other releases, list the Pythons that have them in OPCOVERAGE_LITERT_PYTHONS, separated as in PATH.
"""

import re

import pytest

import opcoverage
from builders.tflite_model import Node, Tensor, build
from runtimes import litert_runner
from runtimes.harness import pythons_with, release_of, saved
from runtimes.probes import extremes, probes

MOST_UNKNOWN = 0.001
DELEGATE_FAILED = re.compile(r"TfLiteXNNPackDelegate\) failed|failed to create XNNPACK runtime")

pytestmark = pytest.mark.parametrize("python", pythons_with("ai-edge-litert", "OPCOVERAGE_LITERT_PYTHONS"))


def compare(python, contents, folder):
    """Each model's name, our report, and LiteRT's placements and log."""
    models = saved(contents, folder)
    litert_runner.load_models(python, models.values(), folder)
    target = f"xnnpack@{release_of(python, 'ai-edge-litert')}"
    reports = opcoverage.check(list(models.values()), [target]).reports
    for (name, path), report in zip(models.items(), reports, strict=True):
        yield name, report, litert_runner.placements(path, folder), path.with_suffix(".log").read_text()


@pytest.mark.parametrize("dtype", ["int8", "float32"])
def test_check_agrees_with_litert(python, dtype, tmp_path):
    contents = probes(dtype=dtype, mixes=2) | probes(dtype=dtype, families=extremes.FAMILIES)
    wrong, unknown = [], []
    for name, report, placements, log in compare(python, contents, tmp_path):
        if placements:
            right = ["full" if placements[0, 0] == "accepted" else "partial"]
        else:
            # LiteRT's own kernels also refuse some nodes that XNNPACK leaves to them.
            right = ["rejected"] if DELEGATE_FAILED.search(log) else ["rejected", "partial"]
        if report.verdict == "unknown":
            unknown.append(name)
        elif report.verdict not in right:
            wrong.append(f"{name}: {report.verdict}, not {right[0]}")
    assert wrong == []
    assert len(unknown) <= MOST_UNKNOWN * len(contents), unknown


def test_an_unpacked_constant_goes_where_its_readers_go(python, tmp_path):
    def graph(*readers):
        unpacked = Tensor([4])
        nodes = [Node(reader, [Tensor([4]), unpacked], [Tensor([4])]) for reader in readers]
        return build(Node("DEQUANTIZE", [Tensor([4], "float16", data=1)], [unpacked]), *nodes)

    contents = {readers: graph(*readers.split()) for readers in ("ADD", "POW")}
    for name, report, placements, _ in compare(python, contents, tmp_path):
        assert {(0, node.index): node.verdict for node in report.nodes} == placements, name
