"""Limits that XNNPACK has: high ranks, far-apart scales, and mixed or half precision."""

import numpy as np

from builders.tflite_model import Node, Tensor, constant, quantized
from runtimes.probes import elementwise, layout, windows
from runtimes.probes.family import Family

RANKS = [(1, 2, 1, 2, 1, 2), (1, 2, 1, 2, 1, 2, 2)]
# Each limit on a ratio of scales is a power of two; the inputs' scale is 0.05.
OUTPUT_SCALES = [0.05 * 2.0**power for power in (-13, -12, -9, -8, -7, 7, 8, 9, 10, 11, 12)]


def adjusted(make):
    """`make`, with the output's scale, or float16 throughout, as further choices."""

    def adjust(op, dtype, output_scale=None, half=False, **choices):
        if node := make(op, "float32" if half else dtype, **choices):
            for tensor in filter(None, (*node.inputs, *node.outputs)):
                tensor.dtype = "float16" if tensor.dtype == "float32" and half else tensor.dtype
            node.outputs[0].scale = node.outputs[0].scale and (output_scale or node.outputs[0].scale)
        return node

    return adjust


def hybrid(op, dtype, weights="int8", per_channel=False, zero_point=0, bias="float32"):
    """Weights that are stored in another type than the float32 data."""
    make = {"FULLY_CONNECTED": windows.fully_connected, "TRANSPOSE_CONV": windows.transpose_conv}
    node = make.get(op, windows.convolution)(op, "float32")
    axis, shape = 3 * (op == "DEPTHWISE_CONV_2D"), node.inputs[1].shape
    node.inputs[1] = quantized(shape, weights, data=1, zero_point=zero_point)
    if per_channel and node.inputs[1].scale:
        node.inputs[1].scale, node.inputs[1].quantized_dimension = [0.05] * shape[axis], axis
    node.inputs[-1].dtype = bias
    return node if dtype == "float32" else None


def hybrid_matmul(op, dtype, constant_second=True, per_channel=False, zero_point=0):
    scale = [0.05] * 5 if per_channel else 0.05
    second = Tensor([2, 8, 5], "int8", scale, zero_point, 2 * per_channel, 1 if constant_second else None)
    return Node(op, [Tensor([2, 3, 8]), second], [Tensor([2, 3, 5])]) if dtype == "float32" else None


def flatten(op, dtype, new_shape=(24,), as_option=False):
    tensors = [quantized([2, 3, 4], dtype), quantized(np.empty(24).reshape(new_shape).shape, dtype)]
    if as_option:
        return Node(op, tensors[:1], tensors[1:], {"new_shape": new_shape})
    return Node(op, [tensors[0], constant(new_shape)], tensors[1:])


def split_into(op, dtype, count=2):
    outputs = [quantized([1, 60 // count], dtype) for _ in range(count)]
    return Node(op, [constant(1), quantized([1, 60], dtype)], outputs, {"num_splits": count})


def crop_rest(op, dtype, size=(2, 3), index_type="int32"):
    inputs = [quantized([2, 4], dtype), constant([0, 1], index_type), constant(size, index_type)]
    return Node(op, inputs, [quantized([2, 3], dtype)])


def family(operators, make, **choices):
    return Family(operators, adjusted(make), {"half": [True], **choices}, "(extreme)")


SCALES = {"output_scale": OUTPUT_SCALES}
PAIRS = [(shape, shape) for shape in RANKS]
FAMILIES = [
    family("ABS CEIL ELU EXP GELU HARD_SWISH LOGISTIC RELU SQUARE TANH", elementwise.unary, shape=RANKS),
    family("LEAKY_RELU", elementwise.leaky_relu, alpha=[0.001, 200.0], shape=RANKS, **SCALES),
    family("SOFTMAX", elementwise.softmax, beta=[2.0], shape=RANKS),
    family("QUANTIZE", elementwise.convert, out=["int8"], shape=RANKS, **SCALES),
    family("ADD SUB MUL", elementwise.binary, shapes=PAIRS, **SCALES),
    family("DIV MAXIMUM SQUARED_DIFFERENCE", elementwise.binary, shapes=PAIRS),
    family("PRELU", elementwise.prelu, shape=RANKS),
    family("MEAN SUM REDUCE_MAX", elementwise.reduce, over=[(shape, [1]) for shape in RANKS], **SCALES),
    family("CONCATENATION", layout.join, count=[5, 6], shape=RANKS),
    family("PAD", layout.pad, over=[(shape, [1]) for shape in RANKS]),
    family("TRANSPOSE", layout.transpose, order=[(shape, list(range(len(shape)))[::-1]) for shape in RANKS]),
    family("STRIDED_SLICE", layout.strided_slice, shape=RANKS),
    family("SLICE", crop_rest, size=[(2, -1)], index_type=["int64"]),
    family("SPLIT", split_into, count=[1, 4, 5]),
    family("RESHAPE", flatten, new_shape=[(-1,), (2, -1), (1, 1, 1, 1, 2, 3, 4)], as_option=[True]),
    family("SPACE_TO_DEPTH DEPTH_TO_SPACE", layout.blocks),
    family("AVERAGE_POOL_2D MAX_POOL_2D", windows.pool, window=[((1, 1), (n, n), "VALID") for n in (1, 2)]),
    family("RESIZE_BILINEAR", windows.resize),
    family("CONV_2D DEPTHWISE_CONV_2D", windows.convolution, **SCALES),
    family("TRANSPOSE_CONV", windows.transpose_conv, **SCALES),
    family("FULLY_CONNECTED", windows.fully_connected, shape=RANKS, **SCALES),
    family("BATCH_MATMUL", windows.batch_matmul, batches=[(shape[2:],) * 2 for shape in RANKS], **SCALES),
    Family(
        "CONV_2D DEPTHWISE_CONV_2D TRANSPOSE_CONV FULLY_CONNECTED",
        hybrid,
        {"weights": ["uint8", "float16"], "per_channel": [True], "zero_point": [3], "bias": ["float16"]},
        "(hybrid)",
    ),
    Family(
        "BATCH_MATMUL",
        hybrid_matmul,
        {"constant_second": [False], "per_channel": [True], "zero_point": [3]},
        "(hybrid)",
    ),
]
