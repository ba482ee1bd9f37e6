"""Write small .onnx models."""

import numpy as np
from onnx import helper, numpy_helper


def value(name, shape, dtype="float32"):
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)


def onnx_model(nodes, inputs, constants=None, opset=17, **fields):
    """The last node's outputs are the graph's, with no declared type."""
    stored = [numpy_helper.from_array(np.asarray(data), name) for name, data in (constants or {}).items()]
    outputs = [helper.make_empty_tensor_value_info(name) for name in nodes[-1].output]
    opsets = [helper.make_opsetid("", opset), helper.make_opsetid("org.example", 1)]
    return helper.make_model(
        helper.make_graph(nodes, "main", inputs, outputs, stored), opset_imports=opsets, **fields
    )
