"""Convolutions, pooling, resizing and matrix products. Pairs are (height, width)."""

from functools import partial

import numpy as np

from builders.tflite_model import Node, Tensor, constant, quantized
from runtimes.probes.family import Family, operand

BIAS_TYPES = {"int16": "int64", "float32": "float32"}


def weights_and_bias(dtype, shape, axis, weights="constant", bias="constant"):
    weight_type = dtype if dtype in ("uint8", "float32") else "int16" if weights == "int16" else "int8"
    kernel = quantized(shape, weight_type, data=127 if weights == "large" else 1)
    offsets = quantized([shape[axis]], BIAS_TYPES.get(dtype, "int32"), data=1)
    if weights == "per-channel" and weight_type == "int8":
        kernel.scale = offsets.scale = [0.05] * shape[axis]
        kernel.quantized_dimension = axis
    if weights == "asymmetric":
        kernel.zero_point = 3
    if bias == "huge" and offsets.dtype == "int64":
        offsets.data = 2**40
    return [operand(kernel, weights != "input"), operand(offsets, bias != "input") if bias else None]


def slide(size, kernel, stride, padding, dilation=(1, 1)):
    """The input's size, grown to hold the kernel, the output's size, and the options that say so."""
    reach = np.multiply(np.subtract(kernel, 1), dilation) + 1
    size = np.maximum(size, reach)
    output = -((size if padding == "SAME" else size - reach + 1) // np.negative(stride))
    return size, output, {"padding": padding, "stride_h": stride[0], "stride_w": stride[1]}


def convolution(
    op, dtype, size=(12, 12), batch=1, kernel=(3, 3), stride=(1, 1), dilation=(1, 1), padding="SAME",
    channels=(4, 4), groups=1, activation="NONE", out=None, **operands,
):  # fmt: skip
    size, result, options = slide(size, kernel, stride, padding, dilation)
    options |= {"dilation_h_factor": dilation[0], "dilation_w_factor": dilation[1]}
    options["fused_activation_function"] = activation
    if op == "DEPTHWISE_CONV_2D":
        options["depth_multiplier"] = channels[1] // channels[0]
        constants = weights_and_bias(dtype, [1, *kernel, channels[1]], 3, **operands)
    else:
        constants = weights_and_bias(dtype, [channels[1], *kernel, channels[0] // groups], 0, **operands)
    output = quantized([batch, *result, channels[1]], out or dtype)
    return Node(op, [quantized([batch, *size, channels[0]], dtype), *constants], [output], options)


def transpose_conv(op, dtype, size=(4, 4), batch=1, kernel=(3, 3), stride=(2, 2), padding="SAME", **operands):
    growth = np.maximum(np.subtract(kernel, stride), 0) if padding == "VALID" else 0
    shape = [batch, *(np.multiply(size, stride) + growth), 4]
    weights, bias = weights_and_bias(dtype, [4, *kernel, 4], 0, **operands)
    inputs = [constant(shape), weights, quantized([batch, *size, 4], dtype), *([bias] if bias else [])]
    options = {"padding": padding, "stride_h": stride[0], "stride_w": stride[1]}
    return Node(op, inputs, [quantized(shape, dtype)], options)


def pool(op, dtype, size=(12, 12), batch=1, window=((2, 2), (1, 1), "SAME")):
    kernel, stride, padding = window
    size, result, options = slide(size, kernel, stride, padding)
    options |= {"filter_height": kernel[0], "filter_width": kernel[1]}
    return Node(op, [quantized([batch, *size, 2], dtype)], [quantized([batch, *result, 2], dtype)], options)


def resize(op, dtype, sizes=((4, 4), (8, 8)), mode=None, batch=1, constant_size=True):
    before, after = sizes
    if mode == "align_corners":
        after = [max(1, (old - 1) * new // old + 1) for old, new in zip(before, after, strict=True)]
    inputs = [quantized([batch, *before, 2], dtype), operand(constant(after), constant_size)]
    return Node(op, inputs, [quantized([batch, *after, 2], dtype)], {mode: True} if mode else {})


def fully_connected(op, dtype, shape=(1, 16), keep_dims=False, out=None, **operands):
    result = [*shape[:-1], 4] if keep_dims else [int(np.prod(shape[:-1])), 4]
    inputs = [quantized(shape, dtype), *weights_and_bias(dtype, [4, shape[-1]], 0, **operands)]
    return Node(op, inputs, [quantized(result, out or dtype)], {"keep_num_dims": keep_dims})


def batch_matmul(op, dtype, batches=((2,), (2,)), depth=8, adjoint=None, constant_second=False, out=None):
    first = [*batches[0], *((depth, 3) if adjoint == "adj_x" else (3, depth))]
    second = [*batches[1], *((5, depth) if adjoint == "adj_y" else (depth, 5))]
    inputs = [quantized(first, dtype), operand(quantized(second, dtype, data=1), constant_second)]
    output = quantized([*np.broadcast_shapes(*batches), 3, 5], out or dtype)
    return Node(op, inputs, [output], {adjoint: True} if adjoint else {})


def lstm(op, dtype, variant=None, batch=1):
    def gates(shape, kind, used=True):
        return [quantized(shape, kind, data=1) if used else None for _ in range(4)]

    states = [quantized([batch, 4], dtype, variable=True), Tensor([batch, 4], "int16", 2**-11, variable=True)]
    projection = quantized([4, 4], data=1) if variant == "projection" else None
    inputs = [quantized([batch, 2, 4], dtype), *gates([4, 4], "int8"), *gates([4, 4], "int8")]
    inputs += [*gates([4], "int16", variant == "peephole")[:3], *gates([4], BIAS_TYPES.get(dtype, "int32"))]
    inputs += [projection, None, *states, *gates([4], "int16", variant == "normalised")]
    if variant == "coupled":
        inputs[1] = inputs[5] = inputs[12] = None
    intermediates = [quantized([0], "int16") for _ in range(4)] + [quantized([0], dtype)]
    options = {"fused_activation_function": "TANH"}
    return Node(op, inputs, [quantized([batch, 2, 4], dtype)], options, intermediates=intermediates)


OPERANDS = {"weights": ["input", "per-channel", "asymmetric", "int16"], "bias": [None, "input", "huge"]}
STRIDES = [(2, 2), (3, 3), (4, 4), (1, 4), (4, 1), (1, 5), (1, 6), (1, 8), (12, 12), (1, 12)]
CONVOLUTION = {
    **OPERANDS,
    "size": [(1, 12), (13, 13), (10, 10)],
    "batch": [2],
    "kernel": [(1, 1), (4, 4), (64, 1), (65, 1), (1, 65), (64, 64), (64, 65)],
    "stride": STRIDES,
    "dilation": [(2, 2), (3, 3), (31, 1), (32, 1)],
    "padding": ["VALID"],
    "channels": [(1, 4), (4, 8)],
    "activation": ["RELU6", "TANH"],
    "out": ["int16", "int32"],
}
KERNELS = [(8, 8), (9, 8), (8, 9), (256, 1), (257, 1), (1, 257), (256, 256), (256, 257)]
WINDOWS = [(kernel, (1, 1)) for kernel in KERNELS] + [((2, 2), stride) for stride in STRIDES]
WINDOWS += [((12, 12), (12, 12)), ((2, 12), (2, 12)), ((5, 5), (4, 4)), ((10, 10), (3, 3))]
RESIZES = [((4, 4), (n, n)) for n in (2, 4, 6, 12, 16, 32, 64)] + [
    ((1, 1), (5, 7)),
    ((4, 4), (8, 16)),
    ((4, 4), (4, 8)),
    ((1, 4), (1, 8)),
    ((1, 4), (2, 8)),
    ((1, 2), (1, 2048)),
    ((1, 2), (1, 4096)),
    ((1, 2), (1, 8192)),
]

FAMILIES = [
    Family("CONV_2D", partial(convolution, groups=2, weights="per-channel"), {}, "(grouped)"),
    Family("CONV_2D", convolution, {**CONVOLUTION, "channels": [(2, 4), (4, 8)], "groups": [2]}),
    Family("DEPTHWISE_CONV_2D", convolution, CONVOLUTION),
    Family(
        "TRANSPOSE_CONV",
        transpose_conv,
        {
            **OPERANDS,
            "size": [(1, 4), (4, 1)],
            "batch": [2],
            "kernel": [(1, 3), (3, 1), (1, 1), (65, 1)],
            "stride": [(1, 1), (1, 2), (2, 1), (3, 3), (4, 4)],
            "padding": ["VALID"],
        },
    ),
    Family(
        "AVERAGE_POOL_2D MAX_POOL_2D",
        pool,
        {
            "size": [(1, 12), (13, 13)],
            "batch": [2],
            "window": [(*window, padding) for window in WINDOWS for padding in ("SAME", "VALID")],
        },
    ),
    Family(
        "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR",
        resize,
        {
            "sizes": RESIZES,
            "mode": ["align_corners", "half_pixel_centers"],
            "batch": [2],
            "constant_size": [False],
        },
    ),
    Family(
        "FULLY_CONNECTED",
        fully_connected,
        {
            **OPERANDS,
            "weights": [*OPERANDS["weights"], "large"],
            "shape": [(16,), (3, 16), (2, 3, 16), (2, 2, 3, 16), (1, 2, 2, 3, 16), (1, 65535), (1, 65537)],
            "keep_dims": [True],
            "out": ["int16", "int32"],
        },
    ),
    Family(
        "BATCH_MATMUL",
        batch_matmul,
        {
            "batches": [((), ()), ((2,), ()), ((1,), (2,)), ((2, 3), (2, 3)), ((2, 2, 3), (2, 2, 3))],
            "depth": [65536, 65537],
            "adjoint": ["adj_x", "adj_y"],
            "constant_second": [True],
            "out": ["int32"],
        },
    ),
    Family(
        "UNIDIRECTIONAL_SEQUENCE_LSTM",
        lstm,
        {"variant": ["coupled", "peephole", "projection", "normalised"], "batch": [2]},
    ),
]
