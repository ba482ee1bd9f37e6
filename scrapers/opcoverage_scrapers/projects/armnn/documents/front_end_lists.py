"""The operator lists of the delegate and the parsers: Markdown files at first, then Doxygen pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from opcoverage_scrapers.scraper import Claim, Reading, Snapshot

HEADING = re.compile(r"#+|@(sub)?section ")
LIST_HEADING = re.compile(r"(Fully|Partially) supported|Custom Operator", re.IGNORECASE)
# An entry is a bullet, or a bold line. Indented bullets are remarks on the entry above.
ENTRY = re.compile(r"(?:[-*] +|\*\*)(\w+)")


@dataclass(frozen=True)
class FrontEndList:
    backend: str
    markdown: str
    page: str
    section: str | None = None  # the end of its section's label, on a page that several parsers share

    def __call__(self, snapshot: Snapshot) -> Reading:
        # Where a release has both, the Markdown file is the one that was kept up to date.
        paths = snapshot.find(self.markdown) or snapshot.find(self.page)
        if not paths:
            return Reading()
        path = paths[0]
        section = self.section if path.endswith(".dox") else None
        claims = [
            Claim(self.backend, name, path=path, line=line)
            for line, name in _entries(snapshot.files[path], section)
        ]
        return Reading(claims, seen={self.backend: path})


def _entries(text: str, section: str | None) -> Iterator[tuple[int, str]]:
    in_section, in_list = section is None, False
    for number, line in enumerate(text.split("\n"), 1):
        if section and line.startswith("@section "):
            in_section = line.split()[1].endswith(section)
        if HEADING.match(line):
            in_list = bool(LIST_HEADING.search(line))
        elif in_section and in_list and (entry := ENTRY.match(line)):
            yield number, entry[1]


DELEGATE = FrontEndList("armnn-delegate", "delegate/TensorFlowLiteDelegateSupport.md", "docs/*_delegate.dox")
TFLITE_PARSER = FrontEndList(
    "armnn-tflite-parser", "src/*/TensorFlowLiteSupport.md", "docs/*_parsers.dox", "_tf_lite_parser"
)
ONNX_PARSER = FrontEndList("armnn-onnx-parser", "src/*/OnnxSupport.md", "docs/*_parsers.dox", "_onnx_parser")
