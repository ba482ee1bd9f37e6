"""The driver's tables of operand types, and the signatures that an input and an output table allow.

The tables are macro calls with unbalanced brackets, which no C++ parser reads before preprocessing.
"""

import re
from collections.abc import Iterable

Row = dict[str, str]  # operand name to type, in NNAPI's order

DTYPES = {
    "TENSOR_FLOAT32": "float32",
    "TENSOR_FLOAT16": "float16",
    "TENSOR_INT32": "int32",
    "TENSOR_BOOL8": "bool",
    "TENSOR_QUANT8_ASYMM": "uint8",
    "TENSOR_QUANT8_ASYMM_SIGNED": "int8",
    "TENSOR_QUANT8_SYMM": "int8/symm",
    "TENSOR_QUANT8_SYMM_PER_CHANNEL": "int8/per-channel",
    "TENSOR_QUANT16_SYMM": "int16",
    "TENSOR_QUANT16_ASYMM": "uint16",
}

# Operands that carry data. Shapes, axes and indices are int32 in every row, and are left out.
_ROLES = {
    "input": "input",
    "input0": "input",
    "input1": "input2",
    "exponent": "input2",
    "kernel": "weights",
    "bias": "bias",
    "alpha": "alpha",
    "mask": "condition",
    "output": "output",
}

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_ROW = re.compile(r"(?:MAKE_SPEC\((\w+)\)|OVERRIDE_SPEC\((\w+),\s*\w+\))([^;]*);")
_OPERAND = re.compile(r"\.(\w+)_\(\s*nnrt::OperandType::(\w+)")


def read_tables(source: str) -> dict[str, list[Row]]:
    tables = {}
    for section in _COMMENT.sub("", source).split("#define OP_SPEC_NAME")[1:]:
        bases: dict[str, Row] = {}
        rows = []
        for made, overridden, operands in _ROW.findall(section):
            rows.append((bases[overridden] if overridden else {}) | dict(_OPERAND.findall(operands)))
            if made:
                bases[made] = rows[-1]
        tables[section.split()[0]] = rows
    return tables


def signatures(inputs: list[Row], outputs: list[Row] | None) -> list[str]:
    found = set()
    for row in inputs:
        if outputs is None:
            found.add(_signature(row.items()))
        for output in outputs or ():
            if _belong_together(row, output):
                found.add(_signature([*row.items(), *list(output.items())[1:]]))
    return sorted(found)


def _belong_together(row: Row, output: Row) -> bool:
    """An output row starts with the type of the first input."""
    # SELECT's first input is always bool, and its result has the type of the values that it picks from.
    if "mask" in row and output["output"] != row["input0"]:
        return False
    return next(iter(row.values())) == next(iter(output.values()))


def _signature(operands: Iterable[tuple[str, str]]) -> str:
    return " ".join(
        f"{_ROLES[name]}:{DTYPES[kind]}" for name, kind in operands if name in _ROLES and kind in DTYPES
    )
