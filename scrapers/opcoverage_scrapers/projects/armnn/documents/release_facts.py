"""What a release's own files say of it: the version that logs print, and the dependencies that it pins."""

import re

from opcoverage_scrapers.scraper import Reading, Snapshot

VERSION_HEADER = "include/armnn/Version.hpp"
# The file, and the pattern of the version in it. A pin to a bare commit names the version in a comment.
PINS = {
    "acl": (
        "scripts/get_compute_library.sh",
        r"^\w*CLFRAMEWORKREVISION=.*?(?:arm_compute_|\bv|Release )(\d+(?:[._]\d+)+)",
    ),
    "tensorflow": ("scripts/get_tensorflow.sh", r"^DEFAULT_TENSORFLOW_REVISION=.*?\b[vr](\d+(?:\.\d+)+)"),
    "onnx": ("build-tool/scripts/common.sh", r"^ONNX_VERSION=\"?(\d+(?:\.\d+)+)"),
}


def parse(snapshot: Snapshot) -> Reading:
    if VERSION_HEADER not in snapshot.files:
        return Reading()
    build = {
        name: pin[1].replace("_", ".")
        for name, (path, pattern) in PINS.items()
        if (pin := re.search(pattern, snapshot.files.get(path, ""), re.MULTILINE))
    }
    facts = {"abi": _abi(snapshot.files[VERSION_HEADER]), "build": build}
    return Reading(release_facts={key: value for key, value in facts.items() if value})


def _abi(header: str) -> str:
    """X.Y.Z; or, until 20.02, a date that the header spells out or puts together after a "20"."""
    parts = re.findall(r"^#define ARMNN_\w+_VERSION (\d+)", header, re.MULTILINE)
    date = re.search(r'^#define ARMNN_VERSION "(\d+)"', header, re.MULTILINE)
    return date[1] + "".join(parts) if date else ".".join(parts)
