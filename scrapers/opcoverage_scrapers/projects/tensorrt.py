"""TensorRT's ONNX parser: its importers, and its table of operators and types."""

import re

from opcoverage_scrapers import cpp
from opcoverage_scrapers.fetch.git import GitTags
from opcoverage_scrapers.onnx_names import WithOnnxNames, onnx_name, whole_family
from opcoverage_scrapers.scraper import Claim, Reading, Scraper, Snapshot

BACKEND = "tensorrt"
IMPORTERS = ("builtin_op_importers.cpp", "onnxOpImporters.cpp")  # renamed in 10.0
CHECKERS = ("builtin_op_static_checkers.cpp", "onnxOpCheckers.cpp")  # from 9.1
TABLE = "docs/operators.md"
TAGS = WithOnnxNames(GitTags(r"release/(\d+\.\d+)-GA"))

# Importers of TensorRT's own layers, of plugins and of a model's functions.
_NOT_ONNX = re.compile(r"TRT_\w+|\w+Importer")
_STATUSES = {"Y": "supported", "Y [EXPERIMENTAL]": "supported", "N": "unsupported"}
_DTYPES = {
    "FP32": "float32", "FP16": "float16", "BF16": "bfloat16", "FP8": "float8", "FP4": "float4",
    "INT4": "int4", "INT8": "int8", "UINT8": "uint8", "INT32": "int32", "INT64": "int64", "BOOL": "bool",
    "INF64": "int64",  # misspelt upstream
}  # fmt: skip


def _definitions(source: str, macro: str) -> dict[str, cpp.Node]:
    """`MACRO(Name) { ... }` parses as a function whose one parameter is the name."""
    return {
        cpp.text(next(cpp.descendants(definition, "parameter_declaration"))): definition
        for definition in cpp.functions(cpp.parse(source)).get(macro, ())
    }


def _always_fails(checker: cpp.Node) -> bool:
    checks = cpp.descendants(checker, "call_expression", skip=("if_statement", "switch_statement"))
    return any(
        cpp.callee(call) == "STATIC_CHECK" and cpp.text(cpp.arguments(call)[0]) == "false" for call in checks
    )


def parse_importers(snapshot: Snapshot) -> Reading:
    reading = Reading()
    for path in snapshot.find(*CHECKERS):
        for name, checker in _definitions(snapshot.files[path], "DEFINE_OP_CHECKER").items():
            if _always_fails(checker):
                reading.claims.append(Claim(BACKEND, name, "unsupported", path=path, line=cpp.line(checker)))
    refused = {claim.name for claim in reading.claims}
    for path in snapshot.find(*IMPORTERS):
        reading.seen[BACKEND] = path
        importers = _definitions(snapshot.files[path], "DEFINE_BUILTIN_OP_IMPORTER")
        for name, importer in importers.items():
            if name not in refused and not _NOT_ONNX.fullmatch(name):
                family = whole_family(onnx_name(snapshot, name))
                reading.claims.append(
                    Claim(BACKEND, name, operators=family, path=path, line=cpp.line(importer))
                )
    return reading


def parse_table(snapshot: Snapshot) -> Reading:
    if TABLE not in snapshot.files:
        return Reading()
    reading = Reading(seen={BACKEND: TABLE})
    for number, line in enumerate(snapshot.files[TABLE].splitlines(), 1):
        name, verdict, types, *_ = [*(cell.strip() for cell in line.split("|")[1:]), "", "", ""]
        if name == "Operator" or not name.isidentifier():
            continue
        words = re.findall(r"\w+", types)
        if verdict not in _STATUSES or not _DTYPES.keys() >= set(words):
            reading.problems.append(f"{TABLE}:{number}: {name} is {verdict!r} for {types!r}")
        status = _STATUSES.get(verdict, "unknown")
        family = whole_family(onnx_name(snapshot, name)) if status == "supported" else []
        dtypes = [_DTYPES[word] for word in words if word in _DTYPES]
        reading.claims.append(Claim(BACKEND, name, status, family, dtypes, path=TABLE, line=number))
    return reading


SCRAPERS = [
    Scraper("tensorrt-importers", TAGS, parse_importers),
    Scraper("tensorrt-table", TAGS, parse_table),
]
