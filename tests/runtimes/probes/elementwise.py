"""Operators that work on each element, and reductions."""

import itertools

import numpy as np

from builders.tflite_model import Node, Tensor, constant, quantized
from runtimes.probes.family import Family, like, operand

IMAGE = (1, 6, 6, 4)
SHAPES = [(), (8,), (3, 8), (2, 3, 8), (2, 6, 6, 4), (1, 2, 3, 4, 5), (1, 65535), (1, 65536), (1, 65537)]
COMPARISONS = "EQUAL NOT_EQUAL GREATER GREATER_EQUAL LESS LESS_EQUAL"
ARITHMETIC = "ADD SUB MUL DIV"


def unary(op, dtype, shape=IMAGE, out=None, **options):
    return Node(op, [quantized(shape, dtype)], [quantized(shape, out or dtype)], options)


def leaky_relu(op, dtype, alpha=0.1, **choices):
    return unary(op, dtype, alpha=alpha, **choices)


def softmax(op, dtype, beta=1.0, **choices):
    return unary(op, dtype, beta=beta, **choices)


def convert(op, dtype, out="int16", shape=IMAGE):
    return unary(op, dtype, shape, out)


def cast(op, dtype, types=("int64", "int32")):
    """Between plain numbers, as converters write it."""
    return Node(op, [Tensor([8], types[0])], [Tensor([8], types[1])]) if dtype == "int8" else None


def dequantize(op, dtype, shape=IMAGE):
    return unary(op, dtype, shape, "float32")


def logical(op, dtype, shape=IMAGE):
    inputs = [quantized(shape, dtype) for _ in range(1 if op == "LOGICAL_NOT" else 2)]
    return Node(op, inputs, [quantized(shape, dtype)]) if dtype == "bool" else None


def binary(op, dtype, shapes=(IMAGE, IMAGE), constant_second=False, out=None, activation="NONE"):
    first, second = quantized(shapes[0], dtype), operand(quantized(shapes[1], dtype, data=1), constant_second)
    output = quantized(np.broadcast_shapes(*shapes), "bool" if op in COMPARISONS.split() else out or dtype)
    options = {"fused_activation_function": activation} if op in ARITHMETIC.split() else {}
    return Node(op, [first, second], [output], options)


def prelu(op, dtype, shape=IMAGE, constant_alpha=True):
    alpha = quantized(shape[-1:], dtype, data=np.arange(shape[-1]) % 3 if shape else 1)
    return Node(op, [quantized(shape, dtype), operand(alpha, constant_alpha)], [quantized(shape, dtype)])


def select(op, dtype, shape=IMAGE):
    first = quantized(shape, dtype)
    return Node(op, [Tensor(list(shape), "bool"), first, like(first, shape)], [like(first, shape)])


def reduce(op, dtype, over=(IMAGE, [1, 2]), keep_dims=True, constant_axes=True):
    if op in ("REDUCE_ALL", "REDUCE_ANY") and dtype not in ("bool", "int8"):
        return None
    dtype = "bool" if op in ("REDUCE_ALL", "REDUCE_ANY") else dtype
    shape, axes = over
    reduced = [axis % len(shape) for axis in np.ravel(axes)]
    result = [1 if axis in reduced else n for axis, n in enumerate(shape) if keep_dims or axis not in reduced]
    inputs = [quantized(shape, dtype), operand(constant(axes), constant_axes)]
    return Node(op, inputs, [quantized(result, dtype)], {"keep_dims": keep_dims})


def arg_max(op, dtype, over=(IMAGE, 3), out="int32"):
    shape, axis = over
    output = Tensor([int(n) for n in np.delete(shape, axis)], out)
    return Node(op, [quantized(shape, dtype), constant(axis)], [output], {"output_type": out})


PAIRS = [(IMAGE, (4,)), (IMAGE, ()), ((), IMAGE), ((1, 6, 1, 4), (1, 1, 6, 4)), (IMAGE, (2, 6, 6, 4))]
PAIRS += [(shape, shape) for shape in SHAPES]
REDUCTIONS = [(IMAGE, axes) for axes in (1, [0], [2], [3], [-1], [-2], [1, 2, 3], [0, 1, 2, 3])] + [
    ((2, 6, 6, 4), [1, 2]),
    ((2, 6, 6, 4), [0]),
    ((1, 1, 6, 4), [3]),
    ((8,), [0]),
    ((3, 8), [0]),
    ((3, 8), [1]),
    ((2, 3, 8), [1]),
    ((2, 3, 8), [2]),
    ((1, 3, 8), [2]),
    ((1, 2, 3, 4, 5), [2, 3]),
    ((1, 64, 64, 2), [1, 2]),
    ((1, 65, 64, 2), [1, 2]),
    ((1, 65, 2, 2), [1]),
    ((1, 257, 256, 1), [1, 2]),
    ((1, 2, 4096, 1), [2]),
    ((1, 2, 4097, 1), [2]),
    ((1, 2, 4097, 1), [1]),
    ((1, 4097, 2, 1), [1]),
    ((1, 1, 2, 4097), [3]),
]
ARG_MAXES = [(IMAGE, -1), (IMAGE, 1), (IMAGE, [3]), ((2, 6, 6, 4), 3), ((3, 8), 1), ((8,), 0)]
ARG_MAXES += [((1, 2, 2, 127), 3), ((1, 2, 2, 128), 3), ((1, 2, 3, 4, 5), 4)]
BINARY = {"shapes": PAIRS, "constant_second": [True]}

FAMILIES = [
    Family(
        "ABS EXP LOG RSQRT NEG ELU GELU HARD_SWISH LOGISTIC TANH", unary, {"shape": SHAPES, "out": ["int16"]}
    ),
    Family("RELU RELU6 RELU_N1_TO_1 RELU_0_TO_1", unary, {"shape": SHAPES}),
    Family("SQRT SQUARE FLOOR CEIL ROUND SIN COS LOG_SOFTMAX L2_NORMALIZATION", unary, {}),
    Family("LEAKY_RELU", leaky_relu, {"shape": SHAPES, "alpha": [-0.5, 0.0, 2.0], "out": ["int16"]}),
    Family(
        "SOFTMAX",
        softmax,
        {"shape": [*SHAPES[1:6], (1, 255, 257, 2), (1, 256, 256, 2), (1, 257, 256, 2)], "out": ["int16"]},
    ),
    Family("QUANTIZE CAST", convert, {"shape": SHAPES[:6], "out": ["int8", "uint8", "int32", "float32"]}),
    Family("QUANTIZE", unary, {}, "(same type)"),
    Family("CAST", cast, {"types": list(itertools.permutations(["int32", "int64", "bool"], 2))}, "(plain)"),
    Family("DEQUANTIZE", dequantize, {"shape": SHAPES[:6]}),
    Family("LOGICAL_AND LOGICAL_OR LOGICAL_NOT", logical, {}),
    Family(ARITHMETIC, binary, {**BINARY, "out": ["int16", "int32"], "activation": ["RELU6", "TANH"]}),
    Family("MAXIMUM MINIMUM SQUARED_DIFFERENCE GREATER", binary, BINARY),
    Family("EQUAL NOT_EQUAL GREATER_EQUAL LESS LESS_EQUAL POW FLOOR_DIV", binary, {}),
    Family("PRELU", prelu, {"shape": SHAPES[1:6], "constant_alpha": [False]}),
    Family("SELECT SELECT_V2", select, {"shape": SHAPES[1:6]}),
    Family(
        "MEAN SUM REDUCE_MAX", reduce, {"over": REDUCTIONS, "keep_dims": [False], "constant_axes": [False]}
    ),
    Family("REDUCE_MIN REDUCE_PROD REDUCE_ALL REDUCE_ANY", reduce, {"over": REDUCTIONS[:6]}),
    Family("ARG_MAX", arg_max, {"over": ARG_MAXES, "out": ["int64"]}),
    Family("ARG_MIN", arg_max, {}),
]
