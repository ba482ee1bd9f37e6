"""A diff, as an upgrade note: the releases' facts, the changes by backend and kind, then the notes."""

from collections.abc import Iterator, Sequence

from opcoverage.answers.cells import grouped
from opcoverage.answers.diff import Change, DiffResult
from opcoverage.answers.inventory import ReleaseInfo
from opcoverage.answers.support import Note
from opcoverage.cli.output.blocks import Block, Heading, Item, Paragraph, Table
from opcoverage.cli.output.show import resolutions
from opcoverage.cli.output.words import note_line

_NOTE_TITLES = {
    "removal": "Removed features",
    "behaviour": "Changes of behaviour",
    "fix": "Bug fixes",
    "feature": "New features",
}


def diff_blocks(result: DiffResult) -> Iterator[Block]:
    yield from resolutions(result.resolved)
    yield Heading(f"{result.old} → {result.new}" + (f", for {result.model}" if result.model else ""))
    old, new = result.releases
    is_one_line = result.old.partition("@")[0] == result.new.partition("@")[0]
    if old != new and old.project == new.project:
        yield from _facts(old, new)
    if not result.changes:
        yield Paragraph(f"No change in operator support{' affects this model' if result.model else ''}.")
    elif not is_one_line:
        yield Paragraph(f"Added: only {result.new} has it. Removed: only {result.old} has it.", quiet=True)
    for backend, changes in grouped(result.changes, lambda change: change.backend).items():
        yield Heading(backend)
        yield from _backend_items(grouped(changes, lambda change: change.change), new.release)
    yield from note_blocks(
        result.notes, always_dated={note.release for note in result.notes} != {new.release}
    )


def note_blocks(notes: Sequence[Note], always_dated: bool) -> Iterator[Block]:
    by_kind = grouped(notes, lambda note: note.kind)
    for kind, title in _NOTE_TITLES.items():
        if kind in by_kind:
            yield Heading(title)
            yield from (
                Item((f"{note.release}: " if always_dated else "") + note_line(note))
                for note in by_kind[kind]
            )


def release_facts(release: ReleaseInfo) -> dict[str, str]:
    facts = {"date": release.date, "ABI": release.abi, **release.build}
    return {name: str(value) for name, value in facts.items() if value}


def _facts(old: ReleaseInfo, new: ReleaseInfo) -> Iterator[Block]:
    before, after = release_facts(old), release_facts(new)
    if rows := [[name, before.get(name, "?"), after.get(name, "?")] for name in before | after]:
        yield Table(["", old.release, new.release], rows)


def _backend_items(changes: dict[str, list[Change]], release: str) -> Iterator[Item]:
    if "backend-added" in changes:
        yield Item(f"The backend is new: {release} ships it.")
    if "backend-removed" in changes:
        yield Item(f"The backend is removed: {release} does not ship it.")
    for kind in ("removed", "added"):
        if found := changes.get(kind):
            yield Item(f"{kind.capitalize()} ({len(found)}): {_operators(found)}")
    if found := changes.get("dtypes"):
        yield Item("Types:")
        yield from (
            Item(f"{_operators(each)}: {text}", 1) for text, each in grouped(found, _type_change).items()
        )
    if found := changes.get("constraints"):
        yield Item("Limits:")
        yield from _limit_items(found)
    if found := changes.get("knowledge"):
        yield Item("Known on one side only, which need not be a change:")
        moves = grouped(found, lambda change: f"{change.old_status} → {change.new_status}")
        yield from (
            Item(f"{move} ({len(each)}): {_operators(each, most=12)}", 1) for move, each in moves.items()
        )


def _limit_items(changes: list[Change]) -> Iterator[Item]:
    limits = [("no longer", each.text, change) for change in changes for each in change.constraints_removed]
    limits += [("now", each.text, change) for change in changes for each in change.constraints_added]
    items = [
        Item(f"{_operators([change for *_, change in same])}, {when}: {text}", 1)
        for (when, text), same in grouped(limits, lambda limit: limit[:2]).items()
    ]
    return iter(sorted(items))


def _type_change(change: Change) -> str:
    parts = {"gains": change.dtypes_added, "loses": change.dtypes_removed}
    return "; ".join(f"{verb} {', '.join(dtypes)}" for verb, dtypes in parts.items() if dtypes)


def _operators(changes: list[Change], most: int | None = None) -> str:
    names = [change.operator or "Every operator" for change in changes]
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if most and len(names) > most else "")
