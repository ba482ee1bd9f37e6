"""Maps each schema's names to operator ids."""

from collections.abc import Iterable

from opcoverage_scrapers.catalogue.roles import roles, snake_case
from opcoverage_scrapers.catalogue.schemas import Native
from opcoverage_scrapers.catalogue.tables import Entry, Tables

Names = dict[str, Entry]


def tflite_names(builtins: Iterable[Native], tables: Tables) -> Names:
    ignored = tables.joins["tflite_ignored"]
    return {
        op.name: {"ignored": ignored[op.name], "code": op.code}
        if op.name in ignored
        else {"operators": [op.name], "code": op.code, **roles("tflite", op, tables)}
        for op in builtins
    }


def nnapi_names(operations: Iterable[Native], tflite: Names, tables: Tables) -> Names:
    names = {}
    for op in operations:
        operator = tables.joins["nnapi"].get(op.name, op.name)
        twin = {
            side: value for side, value in tflite.get(operator, {}).items() if side in ("inputs", "outputs")
        }
        names[op.name] = {"operators": [operator], "code": op.code, **roles("nnapi", op, tables, twin)}
    return names


def onnx_names(operators: Iterable[Native], taken: set[str], tables: Tables) -> Names:
    return {op.name: _onnx_meaning(op.name, taken, tables) | roles("onnx", op, tables) for op in operators}


def operator_ids(*vocabularies: Names) -> set[str]:
    entries = [entry for names in vocabularies for entry in names.values()]
    return {
        id_ for entry in entries for key in ("operators", "defining", "family") for id_ in entry.get(key, [])
    }


def _onnx_meaning(name: str, taken: set[str], tables: Tables) -> Entry:
    """A namesake is a different operator until a curator says otherwise."""
    if joined := tables.joins["onnx"].get(name):
        return {"operators": [joined]} if isinstance(joined, str) else joined
    operator = snake_case(name).upper()
    collides = operator in taken and name not in tables.joins["onnx_namesakes"]
    return {"operators": [f"ONNX_{operator}" if collides else operator]}
