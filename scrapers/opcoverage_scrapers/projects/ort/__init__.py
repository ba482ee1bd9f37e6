"""ONNX Runtime's CPU provider, from each wheel: its kernel registry, and what loads without a kernel."""

import json
from pathlib import Path

from opcoverage_scrapers.fetch.python_package import PackageOutput
from opcoverage_scrapers.onnx_names import WithOnnxNames, onnx_name
from opcoverage_scrapers.projects.ort.claims import BACKEND, claims_of
from opcoverage_scrapers.projects.ort.forms import kernel_forms, loaded_forms, same_inputs
from opcoverage_scrapers.scraper import Reading, Scraper, Snapshot

SURVEY = "survey.json"


def parse_kernels(snapshot: Snapshot) -> Reading:
    survey = json.loads(snapshot.files[SURVEY])
    reading = Reading(seen={BACKEND: None})
    for name, forms in kernel_forms(survey).items():
        reading.claims += claims_of(name, onnx_name(snapshot, name), forms)
    reading.release_facts["build"] = {key: str(limit) for key, limit in sorted(survey["limits"].items())}
    return reading


def parse_loads(snapshot: Snapshot) -> Reading:
    """Only the operators for which loading contradicts the registry."""
    survey = json.loads(snapshot.files[SURVEY])
    registered = kernel_forms(survey)
    reading = Reading(seen={BACKEND: None})
    for name, forms in loaded_forms(survey, registered).items():
        if not same_inputs(forms, registered.get(name, [])):
            reading.claims += claims_of(name, onnx_name(snapshot, name), forms)
    return reading


def _wheels(page: str) -> WithOnnxNames:
    return WithOnnxNames(
        PackageOutput(
            package="onnxruntime",
            arguments=(str(Path(__file__).with_name("survey.py")),),
            output=SURVEY,
            url=f"https://github.com/microsoft/onnxruntime/blob/v{{release}}/{page}",
            requirements=lambda release: ("onnx",),
        )
    )


SCRAPERS = [
    Scraper("ort-kernels", _wheels("docs/OperatorKernels.md"), parse_kernels),
    Scraper("ort-loads", _wheels("onnxruntime/core/framework/graph_partitioner.cc"), parse_loads),
]
