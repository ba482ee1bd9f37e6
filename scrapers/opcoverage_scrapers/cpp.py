"""Reads C++ with tree-sitter: functions, switch cases and calls, each with its line.

The preprocessor is not run, so both sides of an `#if` are seen. Comments never count as code.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

__all__ = [
    "Case",
    "Node",
    "arguments",
    "callee",
    "calls",
    "cases",
    "descendants",
    "field",
    "functions",
    "last_name",
    "line",
    "only_fails",
    "parse",
    "qualified_names",
    "switches",
    "text",
]

_LANGUAGE = Language(tree_sitter_cpp.language())
_JUMPS = {"break_statement", "continue_statement", "goto_statement", "return_statement", "throw_statement"}

Code = Node | tuple[Node, ...]
"""One node, or a run of statements such as the body of a case."""


@dataclass(frozen=True)
class Case:
    """One label of a switch, with the statements that run for it, fall-through included."""

    label: str  # as written (`LayerType::Pad`), or `default`
    line: int
    body: tuple[Node, ...]

    @property
    def name(self) -> str:
        return self.label.rpartition("::")[2]


@lru_cache(maxsize=128)
def parse(source: str) -> Node:
    """The root of the syntax tree. Cached, since most files are the same from release to release."""
    return Parser(_LANGUAGE).parse(source.encode()).root_node


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def field(node: Node, name: str) -> str:
    """The text of a named part of the node, such as `condition`; empty if it has none."""
    return text(node.child_by_field_name(name))


def line(node: Node) -> int:
    return node.start_point[0] + 1


def descendants(code: Code, *types: str, skip: Collection[str] = ()) -> Iterator[Node]:
    """The named nodes of these types (default: all) in source order, without looking inside `skip` types."""
    stack = list(reversed(code)) if isinstance(code, tuple) else [code]
    while stack:
        node = stack.pop()
        if not types or node.type in types:
            yield node
        if node.type not in skip:
            stack.extend(reversed(node.named_children))


def last_name(node: Node | None) -> str:
    """The name without scope, object, `&` or template arguments: `f` for `a::f`, `a->f` and `f<T>`."""
    while node:
        inner = (node.child_by_field_name(part) for part in ("name", "field", "declarator", "argument"))
        if (found := next(filter(None, inner), None)) is None:
            break
        node = found
    return text(node)


@lru_cache(maxsize=128)
def functions(root: Node) -> dict[str, tuple[Node, ...]]:
    """The function definitions by unqualified name; overloads share a name. Do not modify the result."""
    found: dict[str, tuple[Node, ...]] = {}
    for definition in descendants(root, "function_definition", skip=("compound_statement",)):
        declarator = definition.child_by_field_name("declarator") or definition
        name = last_name(next(descendants(declarator, "function_declarator"), None))
        if name:
            found[name] = (*found.get(name, ()), definition)
    return found


def calls(code: Code, *names: str) -> list[Node]:
    """The calls to functions or macros with these unqualified names (default: all)."""
    return [call for call in descendants(code, "call_expression") if not names or callee(call) in names]


def callee(call: Node) -> str:
    return last_name(call.child_by_field_name("function"))


def arguments(call: Node) -> list[Node]:
    listed = call.child_by_field_name("arguments")
    return _code_children(listed) if listed else []


def qualified_names(code: Code, scope: str) -> list[str]:
    """The members of a scope that the code names: `Float32` for `armnn::DataType::Float32` in `DataType`."""
    return [
        last_name(node) for node in descendants(code, "qualified_identifier") if field(node, "scope") == scope
    ]


def switches(code: Code, on: str = "") -> list[Node]:
    """The switch statements whose condition contains the text `on`, outermost first."""
    return [node for node in descendants(code, "switch_statement") if on in field(node, "condition")]


def cases(switch: Node) -> list[Case]:
    """The switch's own labels, in order. Those of nested switches are part of the bodies."""
    body = switch.child_by_field_name("body")
    labels = list(descendants(body, "case_statement", skip=("switch_statement",))) if body else []
    found: list[Case] = []
    following: tuple[Node, ...] = ()
    for label in reversed(labels):
        value = label.child_by_field_name("value")
        own = tuple(child for child in _code_children(label) if child != value)
        following = own if any(map(_always_jumps, own)) else own + following
        found.append(Case(text(value) or "default", line(label), following))
    return found[::-1]


def only_fails(code: Code, failures: Collection[str] = ("false",)) -> bool:
    """Whether a function or case body returns or throws on every path, and each return is a failure.

    `failures` names the values (`false`, `kTfLiteError`) and the called functions (`Fail`) that mean failure.
    """
    statements = code if isinstance(code, tuple) else (code.child_by_field_name("body") or code,)
    for index, statement in enumerate(statements):
        if statement.type == "compound_statement" and _always_jumps(statement):
            return only_fails(statements[:index] + tuple(_code_children(statement)), failures)
        if _always_jumps(statement):
            return all(_is_failure(jump, failures) for jump in _exits(statements[: index + 1]))
    return False


def _code_children(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _always_jumps(statement: Node | None) -> bool:
    if statement is None:
        return False
    if statement.type in ("compound_statement", "else_clause"):
        return any(map(_always_jumps, statement.named_children))
    if statement.type == "if_statement":
        return all(
            _always_jumps(statement.child_by_field_name(arm)) for arm in ("consequence", "alternative")
        )
    if statement.type == "switch_statement":
        arms = cases(statement)
        return any(arm.label == "default" for arm in arms) and all(
            any(map(_always_jumps, arm.body)) and not _breaks(arm.body) for arm in arms
        )
    return statement.type in _JUMPS


def _breaks(statements: tuple[Node, ...]) -> list[Node]:
    """The `break`s that leave these statements, rather than a loop or switch inside them."""
    inner = ("switch_statement", "for_statement", "for_range_loop", "while_statement", "do_statement")
    return list(descendants(statements, "break_statement", skip=inner))


def _exits(statements: tuple[Node, ...]) -> list[Node]:
    leaving = descendants(statements, "return_statement", "goto_statement", skip=("lambda_expression",))
    return [*leaving, *_breaks(statements)]


def _is_failure(jump: Node, failures: Collection[str]) -> bool:
    if jump.type != "return_statement" or not (values := _code_children(jump)):
        return False
    value = values[0]
    return (callee(value) if value.type == "call_expression" else last_name(value)) in failures
