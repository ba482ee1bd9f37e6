"""Walks a checked syntax tree. An operation that its operands do not settle yields None."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from opcoverage.models.graph import Node, Tensor
from opcoverage.predicates.functions import FUNCTIONS
from opcoverage.predicates.scope import Scope, read_field
from opcoverage.predicates.values import (
    ARITHMETIC,
    COMPARISONS,
    MISFITS,
    UNARY,
    Value,
    contents,
    equal,
    items,
    negate,
    number,
    settle,
    truth,
    weight,
)

Variables = dict[str, Value]

# The work allowed grows with the model, since a rule may walk all its tensors.
BASE_STEPS = 300_000
STEPS_PER_TENSOR = 300


class TooMuchWork(Exception):
    pass


class Evaluator:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.steps_left = BASE_STEPS + STEPS_PER_TENSOR * len(scope.model.tensors)

    def value(self, node: ast.expr, variables: Variables) -> Value:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooMuchWork
        try:
            return _HANDLERS[type(node)](self, node, variables)
        except MISFITS:
            return None

    def iterations(
        self, loops: list[ast.comprehension], variables: Variables
    ) -> Iterator[tuple[Variables, bool]]:
        """The variables of each turn of nested loops, and whether its conditions certainly hold."""
        loop, *inner = loops
        for item in self._charged(items(self.value(loop.iter, variables))):
            turn = variables | _bind(loop.target, item)
            kept = settle((self.value(test, turn) for test in loop.ifs), False) if loop.ifs else True
            if kept is False:
                continue
            if inner:
                yield from ((last, sure and bool(kept)) for last, sure in self.iterations(inner, turn))
            else:
                yield turn, bool(kept)

    def _charged(self, value: Value) -> Value:
        """A list costs a step for each item that an operation may touch."""
        if isinstance(value, tuple):
            self.steps_left -= weight(value, self.steps_left)
            if self.steps_left < 0:
                raise TooMuchWork
        return value

    def _name(self, node: ast.Name, variables: Variables) -> Value:
        return variables[node.id] if node.id in variables else self.scope.look_up(node.id)

    def _attribute(self, node: ast.Attribute, variables: Variables) -> Value:
        subject = self.value(node.value, variables)
        if node.attr == "constant" and isinstance(subject, Tensor) and subject in self.scope.folded:
            return True
        if node.attr == "accepted" and isinstance(subject, Node):
            return self.scope.accepts(subject)
        return read_field(subject, node.attr)

    def _list(self, node: ast.List, variables: Variables) -> Value:
        return tuple([self.value(element, variables) for element in node.elts])

    def _boolean(self, node: ast.BoolOp, variables: Variables) -> Value:
        operands = (self.value(operand, variables) for operand in node.values)
        return settle(operands, decisive=isinstance(node.op, ast.Or))

    def _unary(self, node: ast.UnaryOp, variables: Variables) -> Value:
        return UNARY[type(node.op)](self.value(node.operand, variables))

    def _binary(self, node: ast.BinOp, variables: Variables) -> Value:
        left, right = self.value(node.left, variables), self.value(node.right, variables)
        return self._charged(ARITHMETIC[type(node.op)](left, right))

    def compare(self, comparison: ast.cmpop, left: Value, right: Value) -> Value:
        try:
            return COMPARISONS[type(comparison)](self._charged(left), self._charged(right))
        except MISFITS:
            return None

    def _chain(self, node: ast.Compare, variables: Variables) -> Value:
        result: bool | None = True
        left = self.value(node.left, variables)
        for comparison, operand in zip(node.ops, node.comparators, strict=True):
            right = self.value(operand, variables)
            holds = self.compare(comparison, left, right)
            if holds is False:
                return False
            result, left = result and holds, right
        return result

    def _choice(self, node: ast.IfExp, variables: Variables) -> Value:
        test = truth(self.value(node.test, variables))
        if test is not None:
            return self.value(node.body if test else node.orelse, variables)
        either, other = self.value(node.body, variables), self.value(node.orelse, variables)
        return either if equal(self._charged(either), other) else None

    def _subscript(self, node: ast.Subscript, variables: Variables) -> Value:
        subject = self.value(node.value, variables)
        if isinstance(node.slice, ast.Slice):
            parts = (node.slice.lower, node.slice.upper, node.slice.step)
            bounds: list[Value] = [part and number(self.value(part, variables)) for part in parts]
            return self._charged(items(subject)[slice(*bounds)])
        key = self.value(node.slice, variables)
        if isinstance(subject, dict) and isinstance(key, str):
            return subject[key]
        return items(subject)[contents(key)]

    def _comprehension(self, node: ast.GeneratorExp, variables: Variables) -> Value:
        turns = list(self.iterations(node.generators, variables))
        if not all(sure for _, sure in turns):
            return None
        return tuple([self.value(node.elt, turn) for turn, _ in turns])

    def _call(self, node: ast.Call, variables: Variables) -> Value:
        if quantified := quantifier(node):
            return self._quantify(*quantified, variables)
        assert isinstance(node.func, ast.Name)
        arguments = [self.value(argument, variables) for argument in node.args]
        if node.func.id == "len":
            return FUNCTIONS["len"].call(*arguments)
        return self._charged(FUNCTIONS[node.func.id].call(*map(self._charged, arguments)))

    def _quantify(self, decisive: bool, loop: ast.GeneratorExp | ast.ListComp, variables: Variables) -> Value:
        def outcomes() -> Iterator[Value]:
            for turn, sure in self.iterations(loop.generators, variables):
                outcome = self.value(loop.elt, turn)
                # An item that may not belong to the list cannot decide the answer.
                yield outcome if sure or negate(outcome) is decisive else None

        return settle(outcomes(), decisive)


def quantifier(node: ast.expr) -> tuple[bool, ast.GeneratorExp | ast.ListComp] | None:
    """For `any` or `all` over a loop: the outcome of an item that decides it, and the loop."""
    match node:
        case ast.Call(
            func=ast.Name(id="any" | "all" as name), args=[ast.GeneratorExp() | ast.ListComp() as loop]
        ):
            return name == "any", loop
    return None


def _bind(target: ast.expr, item: Value) -> Variables:
    if isinstance(target, ast.Name):
        return {target.id: item}
    assert isinstance(target, ast.Tuple)
    pairs = zip(target.elts, items(item), strict=True)
    return {name: value for pair in pairs for name, value in _bind(*pair).items()}


_HANDLERS: dict[type[ast.expr], Callable[[Evaluator, Any, Variables], Value]] = {
    ast.Constant: lambda _evaluator, node, _variables: node.value,
    ast.Name: Evaluator._name,
    ast.Attribute: Evaluator._attribute,
    ast.List: Evaluator._list,
    ast.Tuple: Evaluator._list,
    ast.BoolOp: Evaluator._boolean,
    ast.UnaryOp: Evaluator._unary,
    ast.BinOp: Evaluator._binary,
    ast.Compare: Evaluator._chain,
    ast.IfExp: Evaluator._choice,
    ast.Subscript: Evaluator._subscript,
    ast.GeneratorExp: Evaluator._comprehension,
    ast.ListComp: Evaluator._comprehension,
    ast.Call: Evaluator._call,
}
