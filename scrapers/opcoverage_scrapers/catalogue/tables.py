"""The curated tables that steer the generator."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import yaml

Entry = dict[str, Any]


@dataclass(frozen=True)
class Tables:
    joins: dict[str, Any]
    roles: dict[str, Any]
    categories: dict[str, dict[str, str | None]]


def curated_tables() -> Tables:
    def read(name: str) -> Any:
        return yaml.safe_load((files(__package__) / f"{name}.yaml").read_text(encoding="utf-8"))

    return Tables(read("joins"), read("roles"), read("categories"))
