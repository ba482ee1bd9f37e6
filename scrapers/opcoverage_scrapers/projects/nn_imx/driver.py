"""What `VsiDriver::isSupportedOperation` does with each NNAPI operation."""

import re
from dataclasses import dataclass, replace

from opcoverage_scrapers import cpp
from opcoverage_scrapers.projects.nn_imx.header import Operation, read_operations
from opcoverage_scrapers.projects.nn_imx.tables import DTYPES, Row, read_tables, signatures
from opcoverage_scrapers.projects.nn_imx.validators import Validator, read_validators, sets_false
from opcoverage_scrapers.scraper import Claim, Reading, ScrapeError, Snapshot

BACKEND = "vsi-nnapi"
HAL = "nn_runtime/android_hal"
DRIVER = f"{HAL}/VsiDriver.cpp"
BLOCK_LIST = f"{HAL}/CustomizeOpSupportList.h"
HEADER = "nn_runtime/nnapi_delegate/NeuralNetworks.h"


@dataclass(frozen=True)
class Checks:
    """What a case of the switch can rely on."""

    validators: dict[str, Validator]
    tables: dict[str, list[Row]]
    refused_types: set[str]  # by the checks after the switch, which a validator's `return` skips
    signed: bool  # HAL 1.3 added a signed twin to each use of the unsigned 8-bit type


def parse_driver(snapshot: Snapshot) -> Reading:
    if DRIVER not in snapshot.files:
        return Reading()
    (function,) = cpp.functions(cpp.parse(snapshot.files[DRIVER]))["isSupportedOperation"]
    cases = {case.name: case for case in cpp.cases(cpp.switches(function, "operation.type")[0])}
    default = cases.pop("default")
    operations = read_operations(snapshot.files[HEADER])
    checks = _read_checks(snapshot, function)
    claims = {
        name: _judge(name, cases.get(name, default), operations.get(name), checks)
        for name in sorted(operations.keys() | cases.keys())
    }
    claims.update((claim.name, claim) for claim in _blocked(snapshot, operations))
    return Reading(list(claims.values()), {BACKEND: DRIVER})


def _read_checks(snapshot: Snapshot, function: cpp.Node) -> Checks:
    validators: dict[str, Validator] = {}
    for path in snapshot.find(f"{HAL}/op_validate/*"):
        validators |= read_validators(snapshot.files[path])
    tables: dict[str, list[Row]] = {}
    for path in snapshot.find(f"{HAL}/hal_limitation/nnapi_support/*"):
        tables |= read_tables(snapshot.files[path])
    operand_types = cpp.cases(cpp.switches(function, "operand.type")[0])
    refused = {case.name for case in operand_types if any(map(sets_false, case.body))}
    return Checks(validators, tables, refused, signed=bool(snapshot.find(f"{HAL}/1.3/VsiDriver*")))


def _judge(name: str, case: cpp.Case, operation: Operation | None, checks: Checks) -> Claim:
    claim = Claim(BACKEND, name, path=DRIVER, line=case.line)
    if cpp.only_fails(case.body) or any(map(sets_false, case.body)):
        return replace(claim, status="unsupported")
    if not cpp.calls(case.body, "Validate"):
        return replace(claim, dtypes=_inline_dtypes(case, operation, checks))
    mentioned = (cpp.text(node) for node in cpp.descendants(case.body, "type_identifier"))
    validator = next((checks.validators[word] for word in mentioned if word in checks.validators), None)
    if validator is None or validator.input_table is None:
        raise ScrapeError(f"cannot find the validator and table of {name}")
    return _validated(claim, validator, checks.tables)


def _validated(claim: Claim, validator: Validator, tables: dict[str, list[Row]]) -> Claim:
    wanted = [table for table in (validator.input_table, validator.output_table) if table]
    if missing := [table for table in wanted if table not in tables]:
        note = f"Its validator looks for the type table {missing[0]}, which does not exist."
        return replace(claim, status="unsupported", note=note)
    if validator.refuses_second_operand:
        note = "Its validator refuses any node with a second operand, and NNAPI always passes one."
        return replace(claim, status="unsupported", note=note)
    outputs = tables[validator.output_table] if validator.output_table else None
    if allowed := signatures(tables[wanted[0]], outputs):
        return replace(claim, signatures=allowed)
    return replace(claim, status="unsupported", note="No input type is in both of its type tables.")


def _inline_dtypes(case: cpp.Case, operation: Operation | None, checks: Checks) -> list[str]:
    """The types that NNAPI defines for the operation, less those that the driver refuses."""
    types = set(operation.input_types if operation else ()) - checks.refused_types
    if checks.signed and "TENSOR_QUANT8_ASYMM" in types:
        types.add("TENSOR_QUANT8_ASYMM_SIGNED")
    for branch in cpp.descendants(case.body, "if_statement"):
        test = re.fullmatch(r"\(OperandType::(\w+) ([!=]=) [^&|]+\.type\)", cpp.field(branch, "condition"))
        if test and sets_false(branch.child_by_field_name("consequence")):
            types = types - {test[1]} if test[2] == "==" else types & {test[1]}
    return sorted(DTYPES[kind] for kind in types)


def _blocked(snapshot: Snapshot, operations: dict[str, Operation]) -> list[Claim]:
    """The operations on the block list, which is consulted before the switch."""
    names = {operation.code: name for name, operation in operations.items()}
    note = "It is on the driver's built-in block list."
    return [
        Claim(
            BACKEND,
            names[int(cpp.text(code))],
            "unsupported",
            note=note,
            path=BLOCK_LIST,
            line=cpp.line(code),
        )
        for declaration in cpp.descendants(cpp.parse(snapshot.files.get(BLOCK_LIST, "")), "init_declarator")
        if cpp.field(declaration, "declarator").endswith("block_list")
        for code in cpp.descendants(declaration, "number_literal")
    ]
