"""Small networks for the tests of `check`, as lists of nodes."""

from builders.tflite_model import Node, Tensor, constant

TO_NHWC, TO_NCHW = [0, 2, 3, 1], [0, 3, 1, 2]


def image(shape=(1, 8, 8, 4), **fields):
    return Tensor(list(shape), **fields)


def unary(op, x):
    return Node(op, [x], [Tensor(x.shape, x.dtype, x.scale, shape_signature=x.shape_signature)])


def conv(x, kernel=1, weights=None):
    channels = x.shape[-1]
    node = unary("CONV_2D", x)
    weights = weights or Tensor([channels, kernel, kernel, channels], x.dtype, data=1)
    node.inputs += [weights, Tensor([channels], x.dtype, data=0)]
    node.options = {"stride_w": 1, "stride_h": 1}
    return node


def transpose(x, perm):
    return Node("TRANSPOSE", [x, constant(perm)], [Tensor([x.shape[axis] for axis in perm], x.dtype)])


def pad(x, paddings):
    shape = [size + sum(pair) for size, pair in zip(x.shape, paddings, strict=True)]
    return Node("PAD", [x, constant(paddings)], [Tensor(shape, x.dtype)])


def chain(x, *steps):
    """Each step is a unary operator's name, or a function and its arguments after the input."""
    nodes = []
    for step in steps:
        nodes.append(unary(step, x) if isinstance(step, str) else step[0](x, *step[1:]))
        x = nodes[-1].outputs[0]
    return nodes


def nchw_export():
    block = [(transpose, TO_NHWC), (conv,), (transpose, TO_NCHW), "RELU"]
    return chain(image([1, 4, 8, 8]), (pad, [[0, 0], [0, 0], [1, 1], [1, 1]]), *block, *block)
