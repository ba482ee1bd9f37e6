"""The operator list: for each layer, the layouts and types that CpuRef, CpuAcc and GpuAcc take."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag

from opcoverage_scrapers.scraper import Claim, Reading, ScrapeError, Snapshot

BACKENDS = {"CpuRef": "armnn-cpuref", "CpuAcc": "armnn-cpuacc", "GpuAcc": "armnn-gpuacc"}
NOT_AVAILABLE = {"N/A", "NA", "None"}
LAYOUTS = ("NHWC", "NCHW", "NDHWC", "NCDHW")
DTYPES = {
    "All": "any",
    "BFLOAT16": "bfloat16",
    "BOOLEAN": "bool",
    "FLOAT16": "float16",
    "FLOAT32": "float32",
    "QASYMM8": "uint8",
    "QASYMM16": "uint16",
    "QASYMMS8": "int8",
    "QASYMMU8": "uint8",
    "QSYMMS8": "int8",
    "QSYMMS16": "int16",
    "QUANTIZEDSYMM8PERAXIS": "int8",
    "SIGNED32": "int32",
    "SIGNED64": "int64",
}
# The table pools the types of all operands. These are those of a bias, a state or an output.
OTHER_OPERANDS = {
    "Convolution2dLayer": {"SIGNED32"},
    "DepthwiseConvolution2dLayer": {"SIGNED32"},
    "TransposeConvolution2dLayer": {"SIGNED32"},
    "FullyConnectedLayer": {"SIGNED32"},
    "UnidirectionalSquenceLstmLayer": {"SIGNED32"},
    "QLstmLayer": {"SIGNED32", "QSYMMS16"},
    "QuantizedLstmLayer": {"SIGNED32", "QSYMMS16"},
    "DequantizeLayer": {"FLOAT16", "FLOAT32"},
    "QuantizeLayer": {"QASYMM16"},
}
# The rows whose descriptions name their members. The NNAPI column is too often wrong to be asked.
DESCRIBED_MEMBERS = {
    "ElementwiseBinaryLayer": {
        "Power": "POW",
        "Square Difference": "SQUARED_DIFFERENCE",
        "FloorDiv": "FLOOR_DIV",
    },
    "ElementwiseUnaryLayer": {
        word: word.upper() for word in ("Abs", "Ceil", "Exp", "Floor", "Log", "Neg", "Rsqrt", "Sin", "Sqrt")
    },
    "LogicalBinaryLayer": {"AND": "LOGICAL_AND", "NOT": "LOGICAL_NOT", "OR": "LOGICAL_OR"},
    "ReduceLayer": {"SUM": "SUM", "MIN": "REDUCE_MIN", "MAX": "REDUCE_MAX", "PROD": "REDUCE_PROD"},
}


@dataclass(frozen=True)
class Row:
    layer: str
    description: str
    backend: Tag
    layouts: list[str]
    types: list[str]


def parse(snapshot: Snapshot) -> Reading:
    reading = Reading()
    for path in snapshot.find("docs/*operator_list.dox"):
        for row in _rows(snapshot.files[path]):
            if backend := BACKENDS.get(_text(row.backend)):
                reading.seen[backend] = path
                reading.claims.append(_claim(row, backend, path, reading.problems))
            elif _text(row.backend) not in {"All", *NOT_AVAILABLE}:
                reading.problems.append(f"{row.layer}: unknown backend {_text(row.backend)}")
    return reading


def _rows(text: str) -> Iterator[Row]:
    """A layer's first row has six cells. The rows of its other backends have only the last three."""
    body = BeautifulSoup(text, "html5lib").find("tbody")
    if not isinstance(body, Tag):
        raise ScrapeError("the operator list has no table")
    layer = description = ""
    for row in body.select(":scope > tr"):
        cells = list(row.select(":scope > td"))
        if len(cells) > 3 and _text(cells[0]) not in BACKENDS:
            layer, description, cells = _text(cells[0]), _text(cells[1]), cells[3:]
        for start in range(0, len(cells), 3):  # a forgotten <tr> leaves several backends in one row
            layouts, *types = map(_text, cells[start + 1 : start + 3])  # some rows end before the types
            yield Row(layer, description, cells[start], layouts.split(), _input_types("".join(types)))


def _claim(row: Row, backend: str, path: str, problems: list[str]) -> Claim:
    layouts, types = row.layouts, row.types
    words = DESCRIBED_MEMBERS.get(row.layer, {})
    members = [operator for word, operator in words.items() if re.search(rf"\b{word}\b", row.description)]
    if NOT_AVAILABLE.issuperset(layouts + types):
        return Claim(backend, row.layer, "unsupported", members, path=path, line=row.backend.sourceline)
    problems += [f"{row.layer}: unknown type {word}" for word in types if word not in DTYPES]
    inputs = DTYPES.keys() - OTHER_OPERANDS.get(row.layer, set())
    return Claim(
        backend,
        row.layer,
        operators=members,
        dtypes=[DTYPES[word] for word in types if word in inputs],
        layouts=[layout for layout in layouts if layout in LAYOUTS],
        path=path,
        line=row.backend.sourceline,
    )


def _input_types(cell: str) -> list[str]:
    """A cell may hold a second list, headed "Weight Types"."""
    return cell.removeprefix("Input Types").partition("Weight Types")[0].split()


def _text(cell: Tag) -> str:
    return " ".join(cell.get_text(" ").split())
