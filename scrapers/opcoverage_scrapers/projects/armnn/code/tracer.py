"""Follows a C++ function, and those that it calls, to find the situations in which it can succeed.

Conditions that a situation does not settle go both ways, so a refusal is certain and a success is possible.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from opcoverage_scrapers import cpp
from opcoverage_scrapers.cpp import Node
from opcoverage_scrapers.projects.armnn.code.expressions import constant, evaluate
from opcoverage_scrapers.projects.armnn.code.library import Library
from opcoverage_scrapers.projects.armnn.code.situations import (
    DATA,
    NOWHERE,
    Fact,
    Function,
    Situations,
    State,
    Truth,
    Value,
    is_one_of,
    truth,
)

_RETURNING_MACRO = re.compile(r"FORWARD_\w+_VALIDATE_FUNC")
_SUPPORT_METHOD = re.compile(r"Is\w+Supported(Ref|Neon|Cl)?")
_RULE_RESULT = "m_Res"  # a support rule is a constructor that leaves its answer here
_LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement")


@dataclass
class Tracer:
    library: Library
    # The path and line of the first `case` that each assumed fact was seen to take.
    places: dict[Fact, tuple[str, int]] = field(default_factory=dict)
    _running: list[Function] = field(default_factory=list)

    def accepted(self, name: str, situations: Iterable[tuple[Fact, ...]]) -> Situations:
        """The situations in which the function can return something other than a refusal."""
        fullest = max(self.library[name], key=lambda function: len(_parameters(function)))
        return self._run(name, fullest, [], frozenset(situations)).yes

    def call(self, name: str, values: Sequence[Value], state: State) -> Value:
        overloads = self.library.get(name, [])
        overloads = [f for f in overloads if len(_parameters(f)) == len(values)] or overloads
        overloads = [function for function in overloads if function not in self._running]
        if not overloads:
            return None
        result = Truth()
        for function in overloads:
            result |= self._run(name, function, values, state.alive)
        state.alive = result.yes | result.no
        return result

    def _run(self, name: str, function: Function, values: Sequence[Value], alive: Situations) -> Truth:
        parameters = _parameters(function)
        variables = dict(zip(map(_declared_name, parameters), values, strict=False))
        if _SUPPORT_METHOD.fullmatch(name) and parameters and "TensorInfo" in cpp.text(parameters[0]):
            variables[_declared_name(parameters[0])] = DATA
        frame = _Frame(self, function.path)
        self._running.append(function)
        end = frame.run(function.node.child_by_field_name("body"), State(alive, variables))
        self._running.pop()
        return frame.returned | truth(None, end.alive)


@dataclass
class _Frame:
    """One call in progress."""

    tracer: Tracer
    path: str
    returned: Truth = field(default_factory=Truth)
    breaks: list[State] = field(default_factory=list)

    def run(self, node: Node | None, state: State) -> State:
        if node is None or not state.alive:
            return state
        match node.type:
            case "compound_statement" | "else_clause" | "preproc_else":
                return self._sequence(node.named_children, state)
            case "if_statement":
                test = truth(self._value(node.child_by_field_name("condition"), state), state.alive)
                taken = self.run(node.child_by_field_name("consequence"), state.only(test.yes))
                return taken.join(self.run(node.child_by_field_name("alternative"), state.only(test.no)))
            case "preproc_if" | "preproc_ifdef" | "preproc_elif":
                other = node.child_by_field_name("alternative")
                taken = self._sequence(
                    (c for c in node.named_children if c != other), state.only(state.alive)
                )
                return taken.join(self.run(other, state))
            case "switch_statement":
                return self._switch(node, state)
            case kind if kind in _LOOPS:  # taken to run once: a layer has inputs, and a tensor has elements
                if self._value(node.child_by_field_name("right"), state) == DATA:
                    state.variables[_declared_name(node)] = DATA
                return self._breakable([node.child_by_field_name("body") or node], state)
            case "try_statement":
                return self.run(node.child_by_field_name("body"), state.only(state.alive)).join(state)
            case "break_statement" | "continue_statement":
                self.breaks.append(state)
                return State(NOWHERE)
            case "throw_statement":
                return State(NOWHERE)
            case "return_statement":
                return self._return(self._value(next(iter(node.named_children), None), state), state)
            case "declaration":
                for declarator in node.children_by_field_name("declarator"):
                    self._assign(_declared_name(declarator), declarator.child_by_field_name("value"), state)
            case "struct_specifier":
                for name, nodes in cpp.functions(node).items():
                    self.tracer.library[name] = [Function(self.path, each) for each in nodes]
            case "expression_statement" if node.named_children:
                return self._expression(node.named_children[0], state)
        return state

    def _value(self, node: Node | None, state: State) -> Value:
        return evaluate(node, state, self.tracer.call)

    def _sequence(self, statements: Iterable[Node], state: State) -> State:
        for statement in statements:
            state = self.run(statement, state)
        return state

    def _breakable(self, statements: Iterable[Node], state: State) -> State:
        outer, self.breaks = self.breaks, []
        state = self._sequence(statements, state)
        for left in self.breaks:
            state = state.join(left)
        self.breaks = outer
        return state

    def _switch(self, node: Node, state: State) -> State:
        subject = self._value(node.child_by_field_name("condition"), state)
        unmatched, after = state.alive, State(NOWHERE)
        for case in sorted(cpp.cases(node), key=lambda case: case.label == "default"):
            fact = constant(case.label)
            test = is_one_of(subject, frozenset([fact]), unmatched) if fact else truth(None, unmatched)
            if fact and test.yes - test.no:
                self.tracer.places.setdefault(fact, (self.path, case.line))
            unmatched = NOWHERE if case.label == "default" else test.no
            after = after.join(self._breakable(case.body, state.only(test.yes)))
        return after.join(state.only(unmatched))

    def _return(self, value: Value, state: State) -> State:
        self.returned |= truth(value, state.alive)
        return State(NOWHERE)

    def _expression(self, node: Node, state: State) -> State:
        if node.type == "assignment_expression":
            name, right = cpp.field(node, "left"), node.child_by_field_name("right")
            if name == _RULE_RESULT:
                return self._return(self._value(right, state), state)
            if cpp.field(node, "operator") == "&=":
                test = truth(self._value(right, state), state.alive)
                state.variables[name] = truth(state.variables.get(name), state.alive).both(test)
            else:
                self._assign(name, right if cpp.field(node, "operator") == "=" else None, state)
        elif node.type == "call_expression" and _RETURNING_MACRO.fullmatch(cpp.callee(node)):
            return self._return(self.tracer.call(cpp.text(cpp.arguments(node)[0]), [], state), state)
        else:
            self._value(node, state)
        return state

    def _assign(self, name: str, source: Node | None, state: State) -> None:
        # A variable set to a constant is usually changed later, by a macro, a lambda or through a reference.
        value = self._value(source, state)
        kept = source and source.type in ("call_expression", "initializer_list", "binary_expression")
        state.variables[name] = value if kept else None


def _parameters(function: Function) -> list[Node]:
    listed = next(cpp.descendants(function.node, "parameter_list"))
    return [parameter for parameter in listed.named_children if parameter.type != "comment"]


def _declared_name(node: Node) -> str:
    return cpp.text(next(cpp.descendants(node.child_by_field_name("declarator") or node, "identifier"), None))
