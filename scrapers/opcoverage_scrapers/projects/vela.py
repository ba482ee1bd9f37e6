"""The operators and types of the Ethos-U NPUs, from the report that each Vela release generates."""

import re
from collections.abc import Iterator

from opcoverage_scrapers.fetch.python_package import PackageOutput
from opcoverage_scrapers.scraper import Claim, Reading, Scraper, Snapshot

HEADING = re.compile(r"^#+ +(?P<npus>.*?)TFLite (?P<topic>.+?)(?: Constraints)?\s*$")
# Before the Ethos-U85, headings named no NPU. Until 4.5.0 the generic section still names none, and states
# only the rules of the compiler for these two.
UNNAMED_NPUS = ("ethos-u55", "ethos-u65")

DTYPE = re.compile(r"\b(?:u?int\d+|bool)\b", re.IGNORECASE)
TYPE_LIST = re.compile(
    r"(Tensors must be of type|Feature-map dataTypes must be one of|IFM (precision )?must be"
    r"|IFM and OFM datatypes must match, and must be|IF Matmul .*IFM precision must be"
    r"|Variable handle .* data tensors must be one of)"
)
INT32_OPERATORS = "Tensors which are int32 are only valid"
REFUSED_WIDTH = re.compile(r"(\d+)-bit feature-maps are not supported")


def parse(snapshot: Snapshot) -> Reading:
    sections = dict(_sections(snapshot.text))
    reading = Reading()
    for (backend, topic), body in sections.items():
        if topic != "Summary Table":
            continue
        reading.seen[backend] = None
        generic = _rules(sections.get((backend, "Generic"), ""))
        for name in re.findall(r"^\| *([A-Z][A-Z_\d]+) *\|", body, re.MULTILINE):
            rules = [rule for rule in generic if not _is_exempt(name, rule)]
            rules += _rules(sections.get((backend, name), ""))
            reading.claims.append(Claim(backend, name, dtypes=_input_types(name, rules) if generic else ()))
    return reading


def _sections(report: str) -> Iterator[tuple[tuple[str, str], str]]:
    """The text under each heading on TFLite, by backend and topic. The report also covers TOSA."""
    for section in re.split(r"^(?=#)", report, flags=re.MULTILINE):
        title, _, body = section.partition("\n")
        if heading := HEADING.match(title):
            for backend in re.findall(r"ethos-u\d+", heading["npus"].lower()) or UNNAMED_NPUS:
                yield (backend, heading["topic"]), body


def _rules(body: str) -> list[str]:
    """Each top-level bullet, with the lines nested under it."""
    return re.split(r"^- ", body, flags=re.MULTILINE)[1:]


def _is_exempt(name: str, rule: str) -> bool:
    # Lists of exceptions write ARGMAX for ARG_MAX.
    exceptions = " ".join(re.findall(r"\[([A-Z][A-Z_\d, ]*)\]", rule))
    return name.replace("_", "") in re.findall(r"\w+", exceptions.replace("_", ""))


def _input_types(name: str, rules: list[str]) -> list[str]:
    lists, refused = [], set()
    for rule in rules:
        statement = rule.partition("\n")[0]
        # A fully connected layer has the matrix product's limit only when its weights are not constant.
        if TYPE_LIST.match(statement) and not (name == "FULLY_CONNECTED" and "dynamic weights" in statement):
            lists.append({dtype.lower() for dtype in DTYPE.findall(statement)})
        elif statement.startswith(INT32_OPERATORS) and name not in re.findall(r"\w+", statement):
            refused.add("int32")
        elif width := REFUSED_WIDTH.match(statement):
            refused.add(f"int{width[1]}")
    lists = [dtypes for dtypes in lists if dtypes]
    return sorted(set.intersection(*lists) - refused) if lists else []


def _requirements(release: str) -> tuple[str, ...]:
    """Vela 3 predates NumPy 2, and its earlier releases import pkg_resources."""
    return ("numpy<2", "setuptools<80") if release.startswith("3.") else ()


SCRAPERS = [
    Scraper(
        "vela-report",
        PackageOutput(
            package="ethos-u-vela",
            arguments=("-m", "ethosu.vela", "--supported-ops-report"),
            output="SUPPORTED_OPS.md",
            url="https://gitlab.arm.com/artificial-intelligence/ethos-u/ethos-u-vela/-/blob/{release}/SUPPORTED_OPS.md",
            requirements=_requirements,
        ),
        parse,
    )
]
