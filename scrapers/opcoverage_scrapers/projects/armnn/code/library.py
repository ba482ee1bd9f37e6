"""The functions and enums of some files of a release."""

import re

from opcoverage_scrapers import cpp
from opcoverage_scrapers.projects.armnn.code.situations import Function
from opcoverage_scrapers.scraper import Snapshot

Library = dict[str, list[Function]]

# These macros stand without a semicolon, which derails a parser that does not expand them.
_ANNOTATIONS = re.compile(
    r'\bARMNN_NO_DEPRECATE_WARN_(BEGIN|END)\b|\bARMNN_DEPRECATED_\w+\(("[^"]*"|[\s,])+\)'
)


def read(snapshot: Snapshot, path: str) -> cpp.Node:
    return cpp.parse(_ANNOTATIONS.sub(lambda found: "\n" * found[0].count("\n"), snapshot.files[path]))


def product_files(snapshot: Snapshot, *patterns: str) -> list[str]:
    """The matching paths outside test folders, in the order of the patterns."""
    found = dict.fromkeys(path for pattern in patterns for path in snapshot.find(pattern))
    return [path for path in found if "test" not in path.split("/")]


def load(snapshot: Snapshot, *patterns: str) -> Library:
    """The functions by name. The first file that defines a name hides the rest, as a subclass does."""
    library: Library = {}
    for path in product_files(snapshot, *patterns):
        for name, nodes in cpp.functions(read(snapshot, path)).items():
            library.setdefault(name, [Function(path, node) for node in nodes])
    return library


def enums(snapshot: Snapshot, path: str) -> dict[str, list[str]]:
    """Each enum's members, without the old spellings that are defined as another member."""
    return {
        cpp.field(enum, "name"): [
            cpp.field(member, "name")
            for member in cpp.descendants(enum, "enumerator")
            if not cpp.field(member, "value").isidentifier()
        ]
        for enum in cpp.descendants(read(snapshot, path), "enum_specifier")
    }
