"""NNAPI's operations, from the copy of NeuralNetworks.h beside the driver.

The driver's switch accepts by default, so it does not name everything that it takes.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from opcoverage_scrapers import cpp

# Some operations list the types of a "value tensor" instead, which is not their first input.
_INPUT_TYPES = re.compile(r"Supported (?:input )?tensor \{@link OperandCode\}(.*?)(?:Supported|Inputs)", re.S)
_TYPE = re.compile(r"ANEURALNETWORKS_(TENSOR_\w+)\}(?! for (?:bias|filter))")


@dataclass(frozen=True)
class Operation:
    code: int
    input_types: tuple[str, ...]  # operand types such as TENSOR_FLOAT32


@lru_cache(maxsize=2)
def read_operations(header: str) -> dict[str, Operation]:
    operations = {}
    for definition in cpp.descendants(cpp.parse(header), "type_definition"):
        if cpp.field(definition, "declarator") != "OperationCode":
            continue
        for entry in cpp.descendants(definition, "enumerator"):
            listed = _INPUT_TYPES.search(cpp.text(entry.prev_named_sibling))
            types = _TYPE.findall(listed[1] if listed else "")
            name = cpp.field(entry, "name").removeprefix("ANEURALNETWORKS_")
            operations[name] = Operation(int(cpp.field(entry, "value")), tuple(types))
    return operations
