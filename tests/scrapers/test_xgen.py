import pytest

from opcoverage_scrapers.projects import xgen
from opcoverage_scrapers.scraper import ScrapeError, Snapshot

PAGE = """DeepOpt (CPU and/or GPU say where it runs)
Warp(CPU, GPU)Cell-fast(CPU)Twist(GPU) v1.0.28 or laterBend(CPU, GPU)
Supported by Fallback Code Generation
With Advanced Optimizations (GPU)
ConvConvTransposeRelu
Other Supported Operators (GPU)
LogLogSoftmaxLoopSinSinh"""


def names(backend, status="supported", release="1.0.28", page=PAGE):
    claims = xgen.parse(Snapshot(release, {"page.txt": page})).claims
    return [claim.name for claim in claims if (claim.backend, claim.status) == (backend, status)]


def test_one_processor_denies_the_other():
    assert names("xgen-cpu") == ["Warp", "Cell-fast", "Bend"]
    assert names("xgen-cpu", "unsupported") == ["Twist"]
    assert names("xgen-gpu", "unsupported") == ["Cell-fast"]


def test_a_version_belongs_to_the_name_before_it():
    assert names("xgen-gpu") == ["Warp", "Twist", "Bend"]
    assert names("xgen-gpu", release="before-1.0.28") == ["Warp", "Bend"]


def test_fallback_lists_split_in_ascii_order():
    expected = ["Conv", "ConvTranspose", "Relu", "Log", "LogSoftmax", "Loop", "Sin", "Sinh"]
    assert names("xgen-fallback") == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Loop", "Lemon", "in 0 ways"),
        ("ConvConvTransposeRelu", "AbsConvTranspose", "in 2 ways"),
        ("v1.0.28", "v2.0", "unknown release 2.0"),
        ("Fallback", "Other", "lacks"),
    ],
)
def test_a_page_that_is_not_understood_is_refused(old, new, cause):
    with pytest.raises(ScrapeError, match=cause):
        names("xgen-fallback", page=PAGE.replace(old, new))
