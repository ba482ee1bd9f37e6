"""The Android driver's NnapiSupport.txt: operations with their tensor types, then those that it lacks."""

import re

from opcoverage_scrapers.scraper import Claim, Reading, Snapshot

BACKEND = "armnn-nnapi"
PATH = "NnapiSupport.txt"
# A star points to a footnote. The list of unsupported operations gives no types.
ROW = re.compile(r"(?P<name>[A-Z][A-Z0-9_]+)\**\s*(?:\((?P<types>.*)\))?\s*")
OUTPUT_TYPES = re.compile(r"[^,]*\(output only\)")
TYPE = re.compile(r"All data types|[A-Z][A-Z0-9_]+")
DTYPES = {
    "All data types": "any",
    "BOOL8": "bool",
    "FLOAT16": "float16",
    "FLOAT32": "float32",
    "INT32": "int32",
    "QUANT8_ASYMM": "uint8",
    "QUANT8_ASYMM_SIGNED": "int8",
    "QUANT16_SYMM": "int16",
}


def parse(snapshot: Snapshot) -> Reading:
    if PATH not in snapshot.files:
        return Reading()
    reading = Reading(seen={BACKEND: PATH})
    status = "supported"
    for number, line in enumerate(snapshot.files[PATH].split("\n"), 1):
        if line.startswith("--- Unsupported"):
            status = "unsupported"
        elif row := ROW.fullmatch(line):
            types = TYPE.findall(OUTPUT_TYPES.sub("", row["types"] or ""))
            reading.problems += [
                f"{row['name']}: unknown type {word}" for word in types if word not in DTYPES
            ]
            dtypes = [DTYPES[word] for word in types if word in DTYPES]
            reading.claims.append(Claim(BACKEND, row["name"], status, dtypes=dtypes, path=PATH, line=number))
    return reading
