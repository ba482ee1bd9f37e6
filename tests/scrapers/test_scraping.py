"""What `coverage scrape` does around any scraper, on a repository and a server of the test's own."""

import http.server
import subprocess
import threading

import pytest
import urllib3

import opcoverage
from builders.acme import CATALOGUE, PROJECT
from opcoverage_scrapers import run
from opcoverage_scrapers.fetch import http as fetch_http
from opcoverage_scrapers.fetch.git import GitTags
from opcoverage_scrapers.scraper import Claim, Reading, ScrapeError, Scraper

NAMES = ["Addition", "Permute", "Activation"]


def parse_list(snapshot):
    names = snapshot.files["ops.txt"].split()
    if "interrupt" in names:
        raise KeyboardInterrupt
    claims = [Claim("acme-cpu", name, path="ops.txt", line=line) for line, name in enumerate(names, 1)]
    return Reading(claims, {"acme-cpu": "ops.txt"})


class Upstream:
    def __init__(self, path):
        self.path = path
        path.mkdir()
        self.git("init", "-q")

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", "-C", self.path, *identity, *arguments], check=True, capture_output=True)

    def release(self, version, names):
        (self.path / "ops.txt").write_text("\n".join(names))
        self.git("add", ".")
        self.git("commit", "--allow-empty", "-m", version)
        self.git("tag", "-f", f"v{version}")


@pytest.fixture
def upstream(tmp_path):
    upstream = Upstream(tmp_path / "upstream")
    upstream.release("2.0", NAMES[:2])
    upstream.release("2.1", NAMES)
    return upstream


@pytest.fixture
def data(ship):
    source = (
        "{id: list, method: code, exhaustive: true, vocabulary: layers, repository: 'https://example.com/r'}"
    )
    return ship(CATALOGUE, PROJECT, f"project: acme\nsources: [{source}]")


@pytest.fixture
def scrape(opcov, monkeypatch, upstream, data):
    scrapers = {
        "code": Scraper("code", GitTags(r"v(.+)"), lambda snapshot: snapshot.files["moved.cc"]),
        "docs": Scraper("docs", GitTags(r"v(.+)"), parse_list, frozen=True),
        "list": Scraper("list", GitTags(r"v(.+)"), parse_list),
    }
    monkeypatch.setattr(run, "all_scrapers", lambda: scrapers)
    return lambda *arguments: opcov("scrape", *arguments, "--from", upstream.path, "--into", data)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_claims_link_to_their_line_and_a_second_scrape_changes_nothing(scrape, data):
    assert scrape("list").exit_code == 0
    (row,) = opcoverage.query("TRANSPOSE", "acme-cpu").results
    assert row.evidence[0].url.endswith("/ops.txt#L2")
    before = contents(data)
    assert "unchanged" in scrape("list").stdout
    assert contents(data) == before


def test_a_new_release_is_appended_with_its_diff_and_its_unmapped_names(scrape, upstream):
    scrape("list")
    upstream.release("3.0", ["Addition", "Activation", "Warp"])
    text = scrape("list", "--format", "markdown").stdout
    for fact in ("3.0", "Warp", "TRANSPOSE"):
        assert fact in text


@pytest.mark.parametrize(
    ("names", "status", "said"), [(NAMES[:1], 2, "yields 1 names where it had 3"), (["interrupt"], 130, "")]
)
def test_a_shrunken_or_interrupted_scrape_leaves_the_data_alone(scrape, upstream, data, names, status, said):
    scrape("list")
    before = contents(data)
    upstream.release("3.0", names)
    result = scrape("list")
    assert result.exit_code == status
    assert said in " ".join(result.stdout.split())
    assert contents(data) == before


def test_a_failing_source_does_not_stop_the_others(scrape):
    result = scrape("code", "list")
    assert result.exit_code == 2
    assert "moved.cc" in result.stdout
    assert opcoverage.query("ADD", "acme-cpu").results[0].status == "supported"


def test_a_frozen_source_is_skipped_without_its_page(scrape, opcov, data):
    assert "frozen" in opcov("scrape", "docs", "--into", data).stdout


@pytest.mark.parametrize(("statuses", "text"), [([503, 503, 200], "page"), ([404], None), ([503] * 5, None)])
def test_http_retries_only_what_may_pass(monkeypatch, statuses, text):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(statuses.pop(0))
            self.end_headers()
            self.wfile.write(b"page")

    monkeypatch.setattr(urllib3.Retry, "sleep", lambda *_: None)
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            found = fetch_http.get_text(f"http://127.0.0.1:{server.server_port}/")
        except ScrapeError:
            found = None
        server.shutdown()
    assert (found, statuses) == (text, [])
