import re

import pytest

pytestmark = pytest.mark.usefixtures("acme")

UNREAD = "project: zeta\nbackends: [{id: zeta-cpu, limits_known: false}]"


@pytest.mark.parametrize(
    ("backend", "label"),
    [("gpu", "2.0 (discontinued)"), ("gpu@1.9", "1.9 (not shipped)"), ("gpu@2.1", "2.1 (not shipped)")],
)
@pytest.mark.parametrize("command", [["query", "ADD"], ["matrix"]])
def test_a_backend_that_some_releases_lack_is_marked(opcov, command, backend, label):
    assert label in opcov(*command, "-b", backend).stdout


@pytest.mark.parametrize("arguments", [["query", "ADD"], ["query", "ADD", "-b", "zeta"], ["matrix"]])
def test_a_yes_says_when_the_limits_are_unread(opcov, write_folder, arguments):
    assert "fully read" in opcov(*arguments, "--data", write_folder(UNREAD)).stdout
    assert "fully read" not in opcov(*arguments).stdout


def test_limits_and_later_fixes_are_listed_apart(opcov):
    text = opcov("query", "TRANSPOSE", "ADD", "-b", "acme@1.10", "-b", "zeta").stdout
    assert re.search(r"backend +limits\nacme-cpu +The input has rank 3 at most.\n", text)
    assert "Fixed in a later release\n  - 2.0: ADD no longer overflows. (acme-parser, acme-cpu" in text


def test_a_history_gives_each_limit_once_with_its_releases(opcov):
    text = opcov("query", "TRANSPOSE", "-b", "acme-cpu", "--history").stdout
    assert re.findall(r"(.+?) +The input has rank 3", text) == ["acme-cpu@1.9 to 1.10"]


def test_a_matrix_says_what_a_type_left_out(opcov):
    assert "not known to take int8" in opcov("matrix", "--dtype", "int8").stdout
