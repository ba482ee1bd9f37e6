"""Entries for Material's search index. Indexing whole pages would bury the names under repeated text."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple

# Against 1 for any other page. tests/benchmarks/site_search.py shows what a change does.
NAME_BOOST = 5
LOG_BOOST = 4


class SearchEntry(NamedTuple):
    location: str
    title: str
    paragraphs: Sequence[str | None]
    tags: Sequence[str] = ()
    boost: float = 1


def search_documents(entries: Iterable[SearchEntry]) -> list[dict[str, Any]]:
    """Pages must precede their sections. Sorting the sections by text makes the index compress well."""
    documents = [_document(entry) for entry in entries]
    return sorted(documents, key=lambda each: ("#" in each["location"], each["text"]))


def _document(entry: SearchEntry) -> dict[str, Any]:
    # Material shows every field as HTML.
    text = "".join(f"<p>{escape(each, quote=False)}</p>" for each in entry.paragraphs if each)
    document = {"location": entry.location, "title": escape(entry.title, quote=False), "text": text}
    tags = {"tags": [escape(tag, quote=False) for tag in entry.tags]} if entry.tags else {}
    return document | tags | {"boost": entry.boost}
