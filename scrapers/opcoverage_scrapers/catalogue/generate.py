"""Turns the schemas' operators into the text of the catalogue's files."""

from collections.abc import Iterable

import yaml

from opcoverage_scrapers.catalogue import names
from opcoverage_scrapers.catalogue.schemas import NNAPI_PREFIX, Native
from opcoverage_scrapers.catalogue.tables import Entry, Tables

_HEADER = """# Written by `coverage scrape catalogue`. Edit the tables in opcoverage_scrapers/catalogue/.
format: 1
"""


def generate(
    builtins: Iterable[Native], operations: Iterable[Native], onnx_ops: Iterable[Native], tables: Tables
) -> dict[str, str]:
    """The text of each file, by its name."""
    tflite = names.tflite_names(builtins, tables)
    nnapi = names.nnapi_names(operations, tflite, tables)
    onnx = names.onnx_names(onnx_ops, names.operator_ids(tflite, nnapi), tables)
    constants = {NNAPI_PREFIX + name: {"operators": entry["operators"]} for name, entry in nnapi.items()}
    operators = [_operator(id_, tables) for id_ in sorted(names.operator_ids(tflite, nnapi, onnx))]
    return {
        "operators.yaml": _HEADER + "operators:\n" + "".join(f"- {_inline(op)}\n" for op in operators),
        "tflite.yaml": _vocabulary("tflite", "TFLite builtin", tflite),
        "nnapi.yaml": _vocabulary("nnapi", "NNAPI operation", nnapi),
        "nnapi-ndk.yaml": _vocabulary("nnapi-ndk", "NNAPI constant", constants),
        "onnx.yaml": _vocabulary("onnx", "ONNX operator", onnx),
    }


def _operator(id_: str, tables: Tables) -> Entry:
    for category, members in tables.categories.items():
        if id_ in members:
            return {"id": id_, "category": category} | ({"description": members[id_]} if members[id_] else {})
    return {"id": id_, "category": "stablehlo" if id_.startswith("STABLEHLO_") else "other"}


def _vocabulary(id_: str, title: str, entries: names.Names) -> str:
    lines = "".join(f"    {name}: {_name(entry)}\n" for name, entry in entries.items())
    return f"{_HEADER}vocabularies:\n- id: {id_}\n  title: {title}\n  names:\n{lines}"


def _name(entry: Entry) -> str:
    is_plain = list(entry) == ["operators"] and len(entry["operators"]) == 1
    return str(entry["operators"][0]) if is_plain else _inline(entry)


def _inline(entry: Entry) -> str:
    return yaml.safe_dump(entry, default_flow_style=True, sort_keys=False, width=float("inf")).strip()
