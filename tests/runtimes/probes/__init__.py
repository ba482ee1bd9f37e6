"""Single-operator TFLite models on both sides of the limits that runtimes have."""

from runtimes.probes import elementwise, layout, windows
from runtimes.probes.family import draw

FAMILIES = [*elementwise.FAMILIES, *layout.FAMILIES, *windows.FAMILIES]


def probes(seed=0, mixes=6, dtype="int8", families=FAMILIES):
    """Each model's bytes, by a name that gives its operator and how it departs from the ordinary case."""
    return {name: model for family in families for name, model in draw(family, seed, mixes, dtype)}
