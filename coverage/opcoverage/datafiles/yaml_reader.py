"""YAML to plain values, refusing what a stock loader would misread.

PyYAML reads `22.10` as 22.1 and `NO` as false, keeps the last of two equal keys, and expands aliases
without bound. Building the values from its parser's events avoids all four, and is faster.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from opcoverage.errors import DataError

MAX_BYTES = 20_000_000
MAX_DEPTH = 32
MAX_ALIASED_VALUES = 1_000_000

_WORDS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")

Location = Sequence[str | int]


@dataclass
class Document:
    value: Any
    lines: dict[int, int]  # the line of each list and mapping, by its id()

    def line_of(self, location: Location) -> int:
        """The line of the innermost list or mapping on the way to `location`."""
        value, line = self.value, 1
        for step in location:
            try:
                value = value[step]
            except (LookupError, TypeError):
                break
            line = self.lines.get(id(value), line)
        return line


def read_yaml(path: Path) -> Document:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DataError(f"{path}: larger than {MAX_BYTES // 1_000_000} MB; split it into several files")
        return _Reader(path).document()
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DataError(
            f"{path}:{line}: not valid YAML: {error.problem} {error.context or ''}".strip()
        ) from None
    except yaml.reader.ReaderError as error:
        raise DataError(f"{path}: not UTF-8 text ({error.reason} at byte {error.position})") from None


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.next_event = yaml.CBaseLoader(path.read_bytes()).get_event
        self.lines: dict[int, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliased_values = 0

    def document(self) -> Document:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return Document(None, {})
        value = self.value(self.next_event(), 0)
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            raise self.error(event, "a second document starts here; give it a file of its own")
        return Document(value, self.lines)

    def value(self, event: Any, depth: int) -> Any:
        kind, before = type(event), self.values
        if kind is yaml.AliasEvent:
            return self.alias(event)
        self.values += 1
        if event.tag:
            raise self.error(event, f"tags such as {event.tag} are not allowed")
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else self.plain(event)
        elif depth == MAX_DEPTH:
            raise self.error(event, f"nested more than {MAX_DEPTH} deep")
        else:
            value = self.mapping(depth + 1) if kind is yaml.MappingStartEvent else self.sequence(depth + 1)
            self.lines[id(value)] = event.start_mark.line + 1
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def plain(self, event: Any) -> Any:
        text = event.value
        if text[:1] not in "-0123456789" or not text:
            return _WORDS.get(text, text)
        if _DECIMAL.fullmatch(text):
            raise self.error(event, f'YAML reads {text} as a number, not as text; write "{text}"')
        return int(text) if _INTEGER.fullmatch(text) else text

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        items: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self.error(event, "a key must be plain text")
            if event.value in items:
                raise self.error(event, f"duplicate key {event.value!r}")
            items[event.value] = self.value(self.next_event(), depth)
        if isinstance(items.get("<<"), dict):
            merged = items.pop("<<")
        return merged | items if merged else items

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f"*{event.anchor} names no earlier anchor")
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased_values += size
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise self.error(event, f"aliases expand to more than {MAX_ALIASED_VALUES:,} values")
        return value

    def error(self, event: Any, cause: str) -> DataError:
        return DataError(f"{self.path}:{event.start_mark.line + 1}: {cause}")
