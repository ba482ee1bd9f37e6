"""Arm NN's support as its code decides it."""

from opcoverage_scrapers.fetch.git import GitTags
from opcoverage_scrapers.projects.armnn.code import compute, front_ends
from opcoverage_scrapers.scraper import Scraper

_RELEASES = GitTags(r"v(\d\d\.\d\d(?:\.\d+)?)")
# The driver has one patch tag that Arm NN lacks.
_DRIVER_RELEASES = GitTags(r"v(?!18\.08\.01)(\d\d\.\d\d(?:\.\d+)?)")

SCRAPERS = [
    Scraper("armnn-layer-support", _RELEASES, compute.parse_compute),
    Scraper("armnn-delegate-code", _RELEASES, front_ends.parse_delegate),
    Scraper("armnn-tflite-parser-code", _RELEASES, front_ends.parse_tflite_parser),
    Scraper("armnn-onnx-parser-code", _RELEASES, front_ends.parse_onnx_parser),
    Scraper("armnn-support-library-code", _RELEASES, front_ends.parse_support_library),
    Scraper("armnn-nnapi-code", _DRIVER_RELEASES, front_ends.parse_android_driver),
]
