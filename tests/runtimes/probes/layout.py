"""Operators that move elements without changing them."""

import itertools
import math
from functools import partial

import numpy as np

from builders.tflite_model import Node, Tensor, constant, quantized
from runtimes.probes.family import Family, like, operand

IMAGE = (1, 6, 6, 4)
SHAPES = [(8,), (4, 8), (2, 4, 8), (2, 6, 6, 4), (1, 2, 2, 4, 6)]


def reshape(op, dtype, shape=IMAGE, constant_shape=True):
    source = quantized(shape, dtype)
    if op == "SQUEEZE":
        axes = [axis for axis, n in enumerate(shape) if n == 1]
        return Node(op, [source], [like(source, [n for n in shape if n != 1])], {"squeeze_dims": axes})
    if op == "SHAPE":
        return Node(op, [source], [Tensor([len(shape)], "int32")], {"out_type": "int32"})
    result, given = ([1, *shape], 0) if op == "EXPAND_DIMS" else ([1, math.prod(shape)],) * 2
    return Node(op, [source, operand(constant(given), constant_shape)], [like(source, result)])


def transpose(op, dtype, order=(IMAGE, (0, 2, 1, 3)), constant_perm=True):
    shape, perm = order
    inputs = [quantized(shape, dtype), operand(constant(perm), constant_perm)]
    return Node(op, inputs, [quantized([shape[axis] for axis in perm], dtype)])


def pad(op, dtype, over=(IMAGE, [1, 2]), amount=1, index_type="int32", constant_paddings=True):
    shape, axes = over
    amounts = [[amount * (axis in axes)] * 2 for axis in range(len(shape))]
    inputs = [quantized(shape, dtype), operand(constant(amounts, index_type), constant_paddings)]
    inputs += [quantized([], dtype, data=1)] if op == "PADV2" else []
    output = quantized([n + sum(both) for n, both in zip(shape, amounts, strict=True)], dtype)
    return Node(op, inputs, [output], {"mode": "SYMMETRIC"} if op == "MIRROR_PAD" else {})


def join(op, dtype, shape=IMAGE, axis=-1, count=2):
    if axis >= len(shape):
        return None
    combine, options = (np.stack, {"values_count": count}) if op == "PACK" else (np.concatenate, {})
    output = quantized(combine([np.empty(shape)] * count, axis).shape, dtype)
    return Node(op, [quantized(shape, dtype) for _ in range(count)], [output], {"axis": axis, **options})


def split(op, dtype, shape=IMAGE, axis=-1):
    if axis >= len(shape) or shape[axis] % 2:
        return None
    source = quantized(shape, dtype)
    if op == "UNPACK":
        outputs = [like(source, np.delete(shape, axis)) for _ in range(shape[axis])]
        return Node(op, [source], outputs, {"num": shape[axis], "axis": axis})
    outputs = [like(source, half.shape) for half in np.split(np.empty(shape), 2, axis)]
    sizes = constant([shape[axis] // 2, -1])
    inputs = [constant(axis), source] if op == "SPLIT" else [source, sizes, constant(axis)]
    return Node(op, inputs, outputs, {"num_splits": 2})


def crop(op, dtype, shape=IMAGE, constant_begin=True):
    size = [max(1, n - 1) for n in shape]
    inputs = [quantized(shape, dtype), operand(constant([0] * len(shape)), constant_begin), constant(size)]
    return Node(op, inputs, [quantized(size, dtype)])


def strided_slice(op, dtype, shape=IMAGE, step=(0, 1), mask=None, constant_begin=True):
    axis, stride = step
    if -axis > len(shape) or (mask and stride < 0):
        return None
    begin, end, strides = [0] * len(shape), list(shape), [1] * len(shape)
    strides[axis] = stride
    if stride < 0:
        begin[axis], end[axis] = shape[axis] - 1, 0
    index = [slice(*bounds) for bounds in zip(begin, end, strides, strict=True)]
    index[0] = {"shrink_axis_mask": 0, "new_axis_mask": None, "ellipsis_mask": ...}.get(mask, index[0])
    inputs = [
        quantized(shape, dtype),
        operand(constant(begin), constant_begin),
        constant(end),
        constant(strides),
    ]
    return Node(
        op, inputs, [quantized(np.empty(shape)[tuple(index)].shape, dtype)], {mask: 1} if mask else {}
    )


def reverse(op, dtype, shape=IMAGE, axes=(1,), constant_axes=True):
    inputs = [quantized(shape, dtype), operand(constant(axes), constant_axes)]
    return Node(op, inputs, [quantized(shape, dtype)]) if max(axes) < len(shape) else None


def tile(op, dtype, shape=IMAGE, axes=(-1,), constant_multiples=True):
    multiples = [2 if axis - len(shape) in axes else 1 for axis in range(len(shape))]
    inputs = [quantized(shape, dtype), operand(constant(multiples), constant_multiples)]
    return Node(op, inputs, [quantized(np.multiply(shape, multiples), dtype)])


def gather(op, dtype, axis=0, batch_dims=0, index_type="int32", constant_indices=True):
    shape = (2, 6, 6, 4)
    indices = Tensor([*shape[:batch_dims], 3], index_type, data=0)
    output = quantized([*shape[:axis], 3, *shape[axis + 1 :]], dtype)
    inputs = [quantized(shape, dtype), operand(indices, constant_indices)]
    return (
        Node(op, inputs, [output], {"axis": axis, "batch_dims": batch_dims}) if batch_dims <= axis else None
    )


def scatter(op, dtype, indices=((0,), (2,)), constant_indices=True, constant_shape=True):
    shape = [4, 5, 6]
    updates = quantized([len(indices), *shape[len(indices[0]) :]], dtype)
    inputs = [operand(constant(indices), constant_indices), updates, operand(constant(shape), constant_shape)]
    return Node(op, inputs, [quantized(shape, dtype)])


def blocks(op, dtype, block=2):
    space = quantized([1, 2 * block, 2 * block, 2], dtype)
    if "DEPTH" in op:
        packed, operands, options = [1, 2, 2, 2 * block**2], [], {"block_size": block}
    else:
        packed, operands, options = [block**2, 2, 2, 2], [constant([block] * 2), constant([[0, 0]] * 2)], {}
    source, result = (space, like(space, packed)) if op.startswith("SPACE") else (like(space, packed), space)
    return Node(op, [source, *operands], [result], options)


def gather_nd(op, dtype):
    return Node(op, [quantized([4, 5, 6], dtype), constant([[0], [2]])], [quantized([2, 5, 6], dtype)])


ORDERS = [
    (shape, perm)
    for shape in [(3, 8), (2, 3, 8), (1, 3, 8), (3, 1, 8)]
    for perm in itertools.permutations(range(len(shape)))
]
ORDERS += [
    (shape, (0, *perm))
    for shape in [(1, 3, 5, 4), (1, 1, 5, 4), (1, 3, 1, 4), (2, 3, 5, 4), (1, 200, 200, 2), (2, 256, 257, 2)]
    for perm in itertools.permutations((1, 2, 3))
]
ORDERS += [
    ((2, 3, 5, 4), (3, 1, 2, 0)),
    ((1, 3, 5, 4), (1, 0, 2, 3)),
    ((1, 200, 200, 2), (1, 0, 2, 3)),
    ((1, 256, 257, 2), (1, 0, 2, 3)),
    ((1, 2, 3, 4, 5), (0, 1, 3, 2, 4)),
    ((2, 2, 3, 4, 5), (4, 1, 2, 3, 0)),
    ((2, 65536), (1, 0)),
    ((2, 65537), (1, 0)),
]
PADDED = [(IMAGE, [0]), (IMAGE, [3]), (IMAGE, [2, 3]), ((2, 6, 6, 4), [1, 2]), ((8,), [0]), ((4, 8), [0])]
PADDED += [((2, 4, 8), [0]), ((2, 4, 8), [2]), ((1, 2, 2, 4, 6), [2, 3])]
MASKS = ["begin_mask", "end_mask", "shrink_axis_mask", "new_axis_mask", "ellipsis_mask"]

FAMILIES = [
    Family(
        "RESHAPE EXPAND_DIMS", reshape, {"shape": [*SHAPES, (2, 3, 1), (256, 256)], "constant_shape": [False]}
    ),
    Family("SQUEEZE SHAPE", reshape, {"shape": [(1, 1), (2, 1, 1, 4), (1, 2, 2, 4, 6)]}),
    Family("TRANSPOSE", transpose, {"order": ORDERS, "constant_perm": [False]}),
    Family(
        "PAD PADV2 MIRROR_PAD",
        pad,
        {"over": PADDED, "amount": [6], "index_type": ["int64"], "constant_paddings": [False]},
    ),
    Family("CONCATENATION PACK", join, {"shape": SHAPES, "axis": [0, 1], "count": [1, 4]}),
    Family("SPLIT SPLIT_V UNPACK", split, {"shape": SHAPES, "axis": [0, 1]}),
    Family("UNPACK", partial(split, axis=3), {}, "(last axis)"),
    Family("SLICE", crop, {"shape": SHAPES, "constant_begin": [False]}),
    Family(
        "STRIDED_SLICE",
        strided_slice,
        {
            "shape": SHAPES,
            "step": [(-1, 2), (-2, 2), (-3, 3), (-4, 2), (-2, -1), (-1, -1)],
            "mask": MASKS,
            "constant_begin": [False],
        },
    ),
    Family("REVERSE_V2", reverse, {"shape": SHAPES, "axes": [(0,), (2,), (3,), (-1,), (1, 2)]}),
    Family("TILE", tile, {"shape": SHAPES, "axes": [(-2, -3), (-4,)], "constant_multiples": [False]}),
    Family(
        "GATHER",
        gather,
        {"axis": [1, 3], "batch_dims": [1], "index_type": ["int64", "int16"], "constant_indices": [False]},
    ),
    Family("SPACE_TO_DEPTH DEPTH_TO_SPACE SPACE_TO_BATCH_ND BATCH_TO_SPACE_ND", blocks, {"block": [1, 3]}),
    Family("GATHER_ND", gather_nd, {}),
    Family(
        "SCATTER_ND",
        scatter,
        {"indices": [((1,), (1,)), ((0, 1), (2, 3))], "constant_indices": [False], "constant_shape": [False]},
    ),
]
