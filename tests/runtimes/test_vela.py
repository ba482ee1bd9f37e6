"""Our verdicts for the Ethos-U NPUs against those of the real Vela.

    uv run --group runtimes pytest tests/runtimes

To test other releases, list the Pythons that have them in OPCOVERAGE_VELA_PYTHONS, separated as in PATH.
"""

import importlib.util
import os
import sys

import pytest

import opcoverage
from runtimes import vela_runner
from runtimes.probes import probes

PYTHONS = os.environ.get("OPCOVERAGE_VELA_PYTHONS", sys.executable).split(os.pathsep)
# Weights are not read, so a limit on their sum can stay undecided.
MOST_UNKNOWN = 0.01

pytestmark = pytest.mark.skipif(
    [sys.executable] == PYTHONS and not importlib.util.find_spec("ethosu"),
    reason="Vela is not installed: run `uv sync --group runtimes`",
)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probes")
    paths = {}
    for number, (name, content) in enumerate(probes().items()):
        paths[name] = folder / f"{number}.tflite"
        paths[name].write_bytes(content)
    return paths


@pytest.mark.parametrize("backend", vela_runner.CONFIGS)
@pytest.mark.parametrize("python", PYTHONS)
def test_check_agrees_with_vela(python, backend, models, tmp_path):
    release = vela_runner.release_of(python)
    if backend == "ethos-u85" and release.startswith("3."):
        pytest.skip("Vela 3 has no Ethos-U85")
    vela_runner.compile_models(python, backend, models.values(), tmp_path)
    reports = opcoverage.check(list(models.values()), [f"{backend}@{release}"]).reports

    wrong, unknown = [], []
    for (name, path), report in zip(models.items(), reports, strict=True):
        placements = vela_runner.placements(path, tmp_path)
        if report.verdict == "unknown":
            unknown.append(name)
        elif placements is None:
            # Vela also crashes on some nodes that it has left to the CPU, which no rule of ours describes.
            if report.verdict == "full":
                wrong.append(f"{name}: full, but Vela fails")
        elif report.verdict != {"accepted": "full", "refused": "partial"}[placements[0, 0]]:
            wrong.append(f"{name}: {report.verdict}, but Vela {placements[0, 0]} it")
    assert wrong == []
    assert len(unknown) <= MOST_UNKNOWN * len(models), unknown
