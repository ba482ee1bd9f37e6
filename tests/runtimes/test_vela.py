"""Our verdicts for the Ethos-U NPUs against those of the real Vela.

    uv run --group runtimes pytest tests/runtimes

To test other releases, list the Pythons that have them in OPCOVERAGE_VELA_PYTHONS, separated as in PATH.
Before 5.0.0, give them NumPy 1: newer ones make the Python compiler crash on some nodes.
"""

import pytest

import opcoverage
from runtimes import vela_runner
from runtimes.harness import pythons_with, release_of, saved
from runtimes.probes import probes

# Weights are not read, so a limit on their sum can stay undecided.
MOST_UNKNOWN = 0.01


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return saved(probes(), tmp_path_factory.mktemp("probes"))


@pytest.mark.parametrize("backend", vela_runner.CONFIGS)
@pytest.mark.parametrize("python", pythons_with("ethos-u-vela", "OPCOVERAGE_VELA_PYTHONS"))
def test_check_agrees_with_vela(python, backend, models, tmp_path):
    release = release_of(python, "ethos-u-vela")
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
