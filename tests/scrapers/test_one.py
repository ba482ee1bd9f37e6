import pytest

from opcoverage_scrapers.projects import one
from opcoverage_scrapers.scraper import ScrapeError, Snapshot


def member(operation, line, body):
    return (
        f"◆ visit() [1/9]\n\nvoid nnc::AclCppOpGenerator::visit ( mir::ops::{operation} & op )\n\n"
        f"Definition at line {line} of file AclCppOpGenerator.cpp.\n\n{body}\n\n"
    )


def read(page):
    return one.parse(Snapshot("1", {"page.txt": page})).claims


def test_only_an_unconditional_throw_is_unsupported():
    claims = read(
        member("WarpOp", 10, "{\n  emit(op);\n}")
        + member("BendOp", 20, '{\n  if (op.odd())\n    throw Error("odd");\n  emit(op);\n}')
        + member("TwistOp", 30, '{\n  // Later.\n  throw Error("no");\n}')
        + member("FoldOp", 40, '40{ throw Error("no"); }')
        + "◆ visit() [1/9]\n"
    )
    assert [(claim.name, claim.status, claim.line) for claim in claims] == [
        ("WarpOp", "supported", 10),
        ("BendOp", "supported", 20),
        ("TwistOp", "unsupported", 30),
        ("FoldOp", "unsupported", 40),
    ]


def test_a_method_without_its_body_is_not_taken_for_support():
    with pytest.raises(ScrapeError, match="WarpOp"):
        read(member("WarpOp", 10, "") + member("BendOp", 20, "{ emit(op); }"))


def test_another_page_is_refused():
    with pytest.raises(ScrapeError, match="no visit method"):
        read("Some other class")
