"""Release notes: what each release added, fixed and removed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from opcoverage_scrapers.projects.armnn.documents.notes_fetch import NotesPage
from opcoverage_scrapers.projects.armnn.documents.notes_wording import Mentions, mentions
from opcoverage_scrapers.scraper import Claim, Reading, Snapshot

BULLET = re.compile(r"(?P<indent>\s*)[-*•]\s+(?P<text>.+)")
SECTIONS = {
    "fix": r"bug ?fix",
    "removal": r"remov",
    "other": r"ABI|dependenc|known issue|documentation|serializer|ExecuteNetwork",
    "feature": r"feature|other changes",
}
ADDITION = re.compile(r"\b(add(ed)?|implement(ed|ation))\b", re.IGNORECASE)
SUPPORT_CHANGE = re.compile(r"support|implement|no longer", re.IGNORECASE)
# Every layer comes to the reference backend first, so an addition that names no backend holds there.
DEFAULT_BACKENDS = ["armnn-cpuref"]
SYMPTOMS = {
    r"(incorrectly|wrongly).*(unsupported|rejected)": "is no longer wrongly refused",
    r"out of bounds|overflow": "no longer goes out of bounds",
    r"crash|seg(mentation )?fault": "no longer crashes",
    r"layer name": "no longer has a misnamed layer",
    r"delegate test suite|\bDTS\b": "no longer fails TFLite's tests for delegates",
}
PINS = {
    "acl": r"Compute Library pin\S* to v(\d+(?:\.\d+)+)",
    "onnx": r"^\W*Onnx\W+(\d+(?:\.\d+)+)",
    "tensorflow": r"^\W*Tensorflow\W+(\d+(?:\.\d+)+)",
}


@dataclass(frozen=True)
class Item:
    text: str
    section: str
    context: str  # the heading and the bullets above it


def parse(snapshot: Snapshot) -> Reading:
    spellings = snapshot.spellings if isinstance(snapshot, NotesPage) else {}
    reading = Reading(release_facts=_release_facts(snapshot.text))
    for item in _items(snapshot.text):
        said = mentions(item.text, spellings)
        said = replace(said, backends=said.backends or mentions(item.context, spellings).backends)
        if not _record(item, said, reading):
            reading.problems.append(f"not understood: {item.text}")
    reading.notes = [{**note, "evidence": [snapshot.url]} for note in reading.notes]
    return reading


def _items(text: str) -> Iterator[Item]:
    section, heading = "feature", ""
    parents: dict[int, str] = {}
    for line in filter(str.strip, text.splitlines()):
        if bullet := BULLET.fullmatch(line.rstrip()):
            depth = len(bullet["indent"])
            parents = {indent: parent for indent, parent in parents.items() if indent < depth}
            yield Item(bullet["text"], section, " ".join([heading, *parents.values()]))
            parents[depth] = bullet["text"]
        else:
            heading, parents = line, {}
            kinds = (kind for kind, pattern in SECTIONS.items() if re.search(pattern, line, re.IGNORECASE))
            section = next(kinds, "feature" if section == "other" else section)


def _record(item: Item, said: Mentions, reading: Reading) -> bool:
    """False for a line that looks like a change of support, and that says more than we can read."""
    if item.section == "other":
        return True
    if item.section == "fix" or item.text.startswith("Fix"):
        if said.operators:
            reading.notes.append(_note("fix", _fix_text(item.text, said), said))
        return True
    if item.section == "removal" or item.text.startswith("Remove"):
        return _record_removal(said, reading)
    if ADDITION.search(item.text) and said.operators and not said.other_words:
        _record_addition(said, reading)
        return True
    return not (said.operators or said.dtypes or SUPPORT_CHANGE.search(item.text))


def _record_addition(said: Mentions, reading: Reading) -> None:
    said = replace(said, backends=said.backends or DEFAULT_BACKENDS)
    change = "added-types" if said.dtypes else "added"
    reading.claims += _claims(said, "supported", change)
    if said.dtypes:
        text = f"{_listed(said.operators)} can now take {_listed(said.dtypes)}."
        reading.notes.append(_note("feature", text, said))


def _record_removal(said: Mentions, reading: Reading) -> bool:
    if said.other_words or said.dtypes or not said.backends:
        return False
    if said.operators:
        reading.claims += _claims(said, "unsupported", "removed")
    else:
        reading.notes.append(_note("removal", "Arm NN no longer ships this backend.", said))
    return True


def _claims(said: Mentions, status: str, change: str) -> list[Claim]:
    return [
        Claim(backend, operator, status, dtypes=said.dtypes, change=change)
        for backend in said.backends
        for operator in said.operators
    ]


def _fix_text(line: str, said: Mentions) -> str:
    types = f" with {_listed(said.dtypes)}" if said.dtypes else ""
    symptoms = (ours for pattern, ours in SYMPTOMS.items() if re.search(pattern, line, re.IGNORECASE))
    subject = _listed(said.operators) + types
    if symptom := next(symptoms, None):
        return f"{'Each of ' if len(said.operators) > 1 else ''}{subject} {symptom}."
    return f"A fault in {subject} is fixed; the release notes do not say what it was."


def _note(kind: str, text: str, said: Mentions) -> dict[str, Any]:
    return {"kind": kind, "text": text, "operators": said.operators, "backends": said.backends}


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _release_facts(text: str) -> dict[str, Any]:
    abi = re.search(r"ARMNN_VERSION to (\d+\.\d+\.\d+)", text)
    found = {name: re.search(pattern, text, re.IGNORECASE | re.MULTILINE) for name, pattern in PINS.items()}
    facts = {"abi": abi and abi[1], "build": {name: pin[1] for name, pin in found.items() if pin}}
    return {key: value for key, value in facts.items() if value}
