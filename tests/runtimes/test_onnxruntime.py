"""Our verdicts for ort-cpu against those of the real ONNX Runtime, which loads each model and runs it once.

uv run --group runtimes pytest tests/runtimes/test_onnxruntime.py
"""

import importlib.util
import json
import re

import pytest

import opcoverage
from opcoverage_scrapers.projects import ort
from opcoverage_scrapers.projects.ort import survey
from opcoverage_scrapers.scraper import Snapshot
from runtimes import onnx_probes
from runtimes.onnx_limits import limit_probes

SEED = 1
# A Resize whose scales are fed at run time cannot be judged.
MOST_UNKNOWN = 0.01
# Some functions load for more types when an attribute or an omitted operand simplifies their body.
MOST_FALSE_REFUSALS = 0.003
# Faults of the Python binding, which cannot carry bfloat16 and the like, and of the machine.
NOT_THE_KERNELS = re.compile(r"Numpy.type|Failed to construct locale", re.IGNORECASE)

pytestmark = pytest.mark.skipif(
    not importlib.util.find_spec("onnxruntime"),
    reason="ONNX Runtime is not installed: run `uv sync --group runtimes`",
)


@pytest.fixture(scope="module")
def runtime():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ORT_DISABLE_TELEMETRY", "1")
        module = importlib.import_module("onnxruntime")
        module.set_default_logger_severity(4)
        yield module


def fault(runtime, path, feeds):
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    try:
        runtime.InferenceSession(path, options, ["CPUExecutionProvider"], enable_fallback=0).run(None, feeds)
    except Exception as error:  # its errors share no base class
        return None if NOT_THE_KERNELS.search(str(error)) else str(error)
    return None


def standard_probes():
    return list(onnx_probes.probes(onnx_probes.examples(), newest_opset=28, seed=SEED))


@pytest.mark.parametrize("make_probes", [limit_probes, standard_probes])
def test_check_agrees_with_onnx_runtime(make_probes, runtime, tmp_path):
    probes = make_probes()
    paths = [tmp_path / f"{number}.onnx" for number in range(len(probes))]
    for probe, path in zip(probes, paths, strict=True):
        path.write_bytes(probe.model.SerializeToString())
    reports = opcoverage.check(paths, [f"ort-cpu@{runtime.__version__}"]).reports

    outcomes = {
        (verdict, fails): [] for verdict in ("full", "rejected", "unknown") for fails in (True, False)
    }
    for probe, path, report in zip(probes, paths, reports, strict=True):
        message = fault(runtime, path, probe.feeds)
        outcomes[report.verdict, bool(message)].append(f"{probe.name}: {message}")
    print({outcome: len(names) for outcome, names in outcomes.items()})
    assert outcomes["full", True] == []
    assert len(outcomes["rejected", False]) <= MOST_FALSE_REFUSALS * len(probes), outcomes["rejected", False]
    assert len(outcomes["unknown", True] + outcomes["unknown", False]) <= MOST_UNKNOWN * len(probes)
    assert min(len(outcomes["full", False]), len(outcomes["rejected", True])) > len(probes) / 10


def test_the_survey_finds_what_runs_without_a_kernel(runtime):
    snapshot = Snapshot(runtime.__version__, {ort.SURVEY: json.dumps(survey.survey(survey.Runtime()))})
    registered, loaded = (
        {c.name for c in parse(snapshot).claims} for parse in (ort.parse_kernels, ort.parse_loads)
    )
    assert {"Constant", "HardSwish", "SequenceMap"} <= loaded - registered
    assert {"Conv", "Softmax"} <= registered - loaded
