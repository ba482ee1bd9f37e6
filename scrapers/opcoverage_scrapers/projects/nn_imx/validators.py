"""The classes in op_validate/, to which the driver's switch hands most operations."""

from dataclasses import dataclass
from functools import lru_cache

from opcoverage_scrapers import cpp


@dataclass(frozen=True)
class Validator:
    input_table: str | None
    output_table: str | None
    refuses_second_operand: bool


@lru_cache(maxsize=256)
def read_validators(source: str) -> dict[str, Validator]:
    root = cpp.parse(source)
    return {
        cpp.field(definition, "name"): _validator(definition, root)
        for definition in cpp.descendants(root, "class_specifier")
    }


def sets_false(statement: cpp.Node | None) -> bool:
    """Whether the statement, or the block, clears a flag without any further condition."""
    if statement is None:
        return False
    if statement.type in ("compound_statement", "expression_statement"):
        return any(map(sets_false, statement.named_children))
    return statement.type == "assignment_expression" and cpp.field(statement, "right") == "false"


def _validator(definition: cpp.Node, root: cpp.Node) -> Validator:
    functions = cpp.functions(root)
    helpers = [helper for call in cpp.calls(definition) for helper in functions.get(cpp.callee(call), ())]
    code = (definition, *helpers)
    # A validator names its tables where it matches them, or hands the names to its base class.
    getters = [
        getter
        for name, found in cpp.functions(definition).items()
        if name.endswith("Sig")
        for getter in found
    ]
    places = (*cpp.calls(code, "match"), *getters)
    tables = [cpp.text(name) for name in cpp.descendants(places, "string_content")]
    return Validator(
        next((table for table in tables if "Input" in table), None),
        next((table for table in tables if "Output" in table), None),
        any(map(_refuses_second_operand, cpp.descendants(code, "if_statement"))),
    )


def _refuses_second_operand(branch: cpp.Node) -> bool:
    condition = "".join(cpp.field(branch, "condition").split())
    return condition.endswith("inputs.size()>1)") and sets_false(branch.child_by_field_name("consequence"))
