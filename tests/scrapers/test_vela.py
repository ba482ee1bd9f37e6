from opcoverage_scrapers.projects.vela import parse
from opcoverage_scrapers.scraper import Snapshot

PYTHON_REPORT = """\
## TFLite Summary Table
| Operator | TFLite Constraints |
| --- | --- |
| ADD | [Generic](#g) |
| ARG_MAX | [Generic](#g), [Specific](#s) |
| PAD | [Generic](#g) |
### TFLite Generic Constraints
- Tensors must be of type: int16, int32, int8 - [ARG_MAX]
- Tensors which are int32 are only valid when op type is: ADD, PADV2
### TFLite ARG_MAX Constraints
- IFM must be int8 or uint8
- OFM must be int64
"""
REGOR_REPORT = """\
## Ethos-U55 and Ethos-U65 TFLite Summary Table
| ARG_MAX | [Generic](#g) |
| BATCH_MATMUL | [Generic](#g) |
| FULLY_CONNECTED | [Generic](#g) |
## Ethos-U85 TFLite Summary Table
| EQUAL | [Generic](#g) |
## Ethos-U55 and Ethos-U65 TFLite Generic Constraints
- Feature-map dataTypes must be one of {"INT16", "INT32", "INT64", "INT8"}
- 64-bit feature-maps are not supported.
  - Exceptions: [ARGMAX]
### Ethos-U55 and Ethos-U65 TFLite BATCH_MATMUL Constraints
- IF Matmul or (FC with dynamic weights): IFM precision must be Int8
### Ethos-U55 and Ethos-U65 TFLite FULLY_CONNECTED Constraints
- IF Matmul or (FC with dynamic weights): IFM precision must be Int8
- 32-bit feature-maps are not supported.
## Ethos-U85 TFLite Generic Constraints
- Feature-map dataTypes must be one of {"BOOL", "INT8"}
## Ethos-U55 and Ethos-U65 TOSA Summary Table
| CLAMP | [Generic](#g) |
"""


def read(report):
    return parse(Snapshot("1.0.0", {"SUPPORTED_OPS.md": report}))


def types(report, backend):
    return {claim.name: set(claim.dtypes) for claim in read(report).claims if claim.backend == backend}


def test_a_report_that_names_no_npu_describes_the_u55_and_the_u65():
    assert set(read(PYTHON_REPORT).seen) == {"ethos-u55", "ethos-u65"}
    assert types(PYTHON_REPORT, "ethos-u55") == types(PYTHON_REPORT, "ethos-u65")


def test_types_follow_the_exceptions_and_the_operators_own_rules():
    assert types(PYTHON_REPORT, "ethos-u55") == {
        "ADD": {"int8", "int16", "int32"},
        "ARG_MAX": {"int8", "uint8"},
        "PAD": {"int8", "int16"},
    }


def test_each_npu_has_its_own_operators_and_types_and_tosa_is_left_out():
    assert types(REGOR_REPORT, "ethos-u85") == {"EQUAL": {"bool", "int8"}}
    assert types(REGOR_REPORT, "ethos-u65") == {
        "ARG_MAX": {"int8", "int16", "int32", "int64"},
        "BATCH_MATMUL": {"int8"},
        "FULLY_CONNECTED": {"int8", "int16"},
    }


def test_the_u85_does_not_take_its_types_from_the_other_compilers_rules():
    report = PYTHON_REPORT + "## Ethos-U85 TFLite Summary Table\n| ADD | [Generic](#g) |\n"
    assert types(report, "ethos-u85") == {"ADD": set()}


def test_another_page_yields_nothing():
    reading = read("# Releases\n| ADD | yes |\n")
    assert (reading.claims, reading.seen) == ([], {})
