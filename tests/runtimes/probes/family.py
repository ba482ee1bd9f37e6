import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from builders.tflite_model import build, quantized

DTYPES = ["uint8", "int16", "int32", "int64", "float32", "bool"]


@dataclass
class Family:
    operators: str  # separated by spaces
    make: Callable  # (operator, dtype, **choices) -> Node, or None for choices that make no valid node
    choices: dict  # the values to try for each parameter of `make`, besides its default
    label: str = ""  # tells apart two families of one operator


def draw(family, seed, mixes, dtype):
    """The ordinary case, each choice alone, then seeded mixes of choices."""
    choices = {"dtype": DTYPES, "twist": list(TWISTS), **family.choices}
    mixable = {**family.choices, "dtype": ["uint8", "int16", "int32"]}
    for operator in family.operators.split():
        rng = random.Random(f"{seed} {operator}")
        cases = [{}, *({key: value} for key, values in choices.items() for value in values)]
        cases.append({"dtype": "int32", "twist": "unquantised"})
        for _ in range(mixes * (len(mixable) - 1) // 2):
            keys = rng.sample(sorted(mixable), min(len(mixable), rng.choice([2, 3])))
            cases.append({key: rng.choice(mixable[key]) for key in sorted(keys)})
        for case in cases:
            arguments = {"dtype": dtype, **case}
            twist = TWISTS.get(arguments.pop("twist", None))
            if node := family.make(operator, **arguments):
                if twist:
                    twist(node)
                choices_made = (f"{key}={value}" for key, value in {"dtype": dtype, **case}.items())
                yield " ".join([operator, *choices_made, family.label]).strip(), build(node)


def operand(tensor, constant):
    """The tensor, or an input of the graph in its place."""
    return tensor if constant else replace(tensor, data=None)


def like(tensor, shape):
    return quantized(shape, tensor.dtype)


def _feature_maps(node):
    return [tensor for tensor in (*node.inputs, *node.outputs) if tensor and tensor.data is None]


def _unquantise(node):
    for tensor in _feature_maps(node):
        tensor.scale = None


def _rescale_output(node):
    node.outputs[0].scale = node.outputs[0].scale and 0.11


def _shift_zero_points(node):
    for tensor in _feature_maps(node):
        tensor.zero_point = 3


def _free_batch(node):
    for tensor in _feature_maps(node):
        tensor.shape_signature = [-1, *tensor.shape[1:]] if tensor.shape else None


def _free_height(node):
    for tensor in _feature_maps(node):
        tensor.shape_signature = [tensor.shape[0], -1, *tensor.shape[2:]] if tensor.shape[1:] else None


# Changes that apply to a node of any operator.
TWISTS = {
    "unquantised": _unquantise,
    "rescaled": _rescale_output,
    "zero-point": _shift_zero_points,
    "dynamic-batch": _free_batch,
    "dynamic-height": _free_height,
}
