import pytest

from opcoverage_scrapers import cpp

SOURCE = """
namespace acme {
const Table& Driver::Lookup(int id) const { return table_; }
template <typename T> bool Check(T x) { return x.Valid(); }
bool Check() { return true; }
bool Driver::Takes(Kind kind) {
    switch (kind) {
        case acme::Kind::Add:
        case Kind::Sub: return ops::Check<int>(a, /* axis */ 1);
        // case Kind::Gone:
        case Kind::Pad: { Log(); }
#if WITH_POOL
        case Kind::Pool: {
            switch (mode) { case Mode::Max: break; default: return false; }
            self->Pool();
            break;
        }
#endif
        default: return false;
    }
}
}
"""


def function(source, name="f"):
    return cpp.functions(cpp.parse(source))[name][0]


def test_functions_are_found_by_unqualified_name():
    found = cpp.functions(cpp.parse(SOURCE))
    assert {name: [cpp.line(node) for node in nodes] for name, nodes in found.items()} == {
        "Lookup": [3],
        "Check": [4, 5],
        "Takes": [6],
    }


def test_cases_fall_through_and_leave_out_comments_and_nested_labels():
    (switch,) = cpp.switches(function(SOURCE, "Takes"), on="kind")
    found = [
        (case.name, case.line, list(map(cpp.callee, cpp.calls(case.body)))) for case in cpp.cases(switch)
    ]
    assert found == [
        ("Add", 8, ["Check"]),
        ("Sub", 9, ["Check"]),
        ("Pad", 11, ["Log", "Pool"]),
        ("Pool", 13, ["Pool"]),
        ("default", 19, []),
    ]


def test_arguments_and_qualified_names():
    takes = function(SOURCE, "Takes")
    (call,) = cpp.calls(takes, "Check")
    assert [cpp.text(argument) for argument in cpp.arguments(call)] == ["a", "1"]
    assert cpp.qualified_names(takes, "Kind") == ["Add", "Sub", "Pad", "Pool"]


@pytest.mark.parametrize(
    ("body", "fails"),
    [
        ("Ignore(x); return false;", True),
        ('return Fail("no");', True),
        ('throw Error("no");', True),
        ("if (x) { return false; } else { throw 1; }", True),
        ("auto ok = [] { return true; }; return false;", True),
        ("return false; return true;", True),
        ("switch (x) { case 1: return false; default: throw 1; }", True),
        ("switch (x) { case 1: break; default: throw 1; }", False),
        ("if (x) return true; return false;", False),
        ("if (x) throw 1; Build();", False),
        ("if (x) return; throw 1;", False),
        ("return Validate(x);", False),
        ("", False),
    ],
)
def test_only_fails(body, fails):
    assert cpp.only_fails(function(f"bool f() {{ {body} }}"), ("false", "Fail")) is fails


def test_a_case_that_can_break_does_not_only_fail():
    source = "bool f() { switch (k) { case 1: if (x) break; return false; case 2: { return false; } } }"
    (switch,) = cpp.switches(function(source))
    assert [cpp.only_fails(case.body) for case in cpp.cases(switch)] == [False, True]
