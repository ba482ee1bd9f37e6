"""Seeded single-operator ONNX models: the standard's own examples, at other opsets and with other types."""

import random
import warnings
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnx.backend.test.case.node import collect_testcases

DOMAINS = ("", "ai.onnx.ml")
EXAMPLES_TRIED = 8
# The attributes that choose the type of an output.
TYPE_ATTRIBUTES = ("to", "dtype", "output_dtype", "output_datatype")


class Example(NamedTuple):
    name: str
    node: onnx.NodeProto
    inputs: dict  # name to ValueInfoProto
    data: dict  # name to value


class Probe(NamedTuple):
    name: str
    model: onnx.ModelProto
    feeds: dict


def examples():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = collect_testcases(None)
    found = defaultdict(list)
    for case in sorted(cases, key=lambda case: case.name):
        graph = case.model.graph
        if len(graph.node) == 1 and graph.node[0].domain in DOMAINS and "_expanded" not in case.name:
            inputs = {each.name: each for each in graph.input}
            values = (
                numpy_helper.to_array(v) if isinstance(v, TensorProto) else v for v in case.data_sets[0][0]
            )
            data = dict(zip(inputs, values, strict=True))
            found[graph.node[0].op_type].append(Example(case.name, graph.node[0], inputs, data))
    return found


def probes(by_operator, newest_opset, seed):
    """Every example at its newest version, and every type of each type parameter of every version."""
    rng = random.Random(seed)
    for operator, own in sorted(by_operator.items()):
        domain = own[0].node.domain
        versions = defaultdict(list)
        for opset in range(1, newest_opset + 1):
            if onnx.defs.has(operator, opset, domain):
                versions[onnx.defs.get_schema(operator, opset, domain).since_version].append(opset)
        for since, opsets in versions.items():
            opsets = [since] if domain else opsets
            schema = onnx.defs.get_schema(operator, since, domain)
            fitting = [each for each in own if _probe(each, schema, since, {}, False)]
            if since == max(versions):
                yield from filter(None, (_probe(e, schema, rng.choice(opsets), {}, False) for e in fitting))
            for parameter in schema.type_constraints:
                for text in sorted(each for each in parameter.allowed_type_strs if each.startswith("tensor")):
                    types = {parameter.type_param_str: TensorProto.DataType.Value(text[7:-1].upper())}
                    chosen = rng.sample(fitting, min(len(fitting), EXAMPLES_TRIED))
                    tries = (_probe(e, schema, rng.choice(opsets), types, rng.random() < 0.5) for e in chosen)
                    if probe := next(filter(None, tries), None):
                        yield probe


def _probe(example, schema, opset, types, stored):
    """None unless the result is valid ONNX. With `stored`, the inputs after the first are initializers."""
    node = onnx.NodeProto()
    node.CopyFrom(example.node)
    inputs, feeds, initializers, used = [], {}, [], set()
    for position, name in enumerate(node.input):
        if not name or name in feeds or not schema.inputs:
            continue
        info, value = example.inputs[name], example.data[name]
        parameter = schema.inputs[min(position, len(schema.inputs) - 1)].type_str
        is_tensor = info.type.HasField("tensor_type")
        if is_tensor and parameter in types:
            used.add(parameter)
            value = _converted(value, types[parameter])
            info = helper.make_tensor_value_info(name, types[parameter], value.shape)
        if is_tensor and stored and position:
            initializers.append(numpy_helper.from_array(np.asarray(value), name))
        else:
            inputs.append(info)
            feeds[name] = np.asarray(value) if is_tensor else value
    if types.keys() - used and not _retype_output(node, schema, types):
        return None
    graph = helper.make_graph([node], "probe", inputs, [], initializers)
    opsets = [
        helper.make_opsetid(node.domain, opset),
        *([helper.make_opsetid("", 17)] if node.domain else []),
    ]
    ir_version = max(7, helper.find_min_ir_version_for(opsets, ignore_unknown=True))
    model = helper.make_model(graph, opset_imports=opsets, ir_version=ir_version)
    try:
        onnx.checker.check_model(model)
        inferred = onnx.shape_inference.infer_shapes(
            model, check_type=True, strict_mode=True
        ).graph.value_info
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return None
    described = {each.name: each for each in inferred}
    model.graph.output.extend(described.get(n, onnx.ValueInfoProto(name=n)) for n in node.output if n)
    changes = [f"{parameter}={TensorProto.DataType.Name(code)}" for parameter, code in types.items()]
    return Probe(
        " ".join([f"{node.op_type}-{opset}", example.name, *changes, "stored" * stored]), model, feeds
    )


def _converted(value, code):
    value = np.asarray(value)
    if code == TensorProto.STRING:
        return np.full(value.shape, "1", dtype=object)
    numbers = np.ones(value.shape) if value.dtype.kind in "OUc" else value.astype(np.float64)
    with np.errstate(all="ignore"):
        return numbers.astype(helper.tensor_dtype_to_np_dtype(code))


def _retype_output(node, schema, types):
    code = types.get(schema.outputs[0].type_str)
    name = next((name for name in (*TYPE_ATTRIBUTES, "value") if name in schema.attributes), None)
    if code is None or name is None:
        return False
    value = numpy_helper.from_array(_converted([1], code)) if name == "value" else code
    kept = [each for each in node.attribute if each.name != name]
    del node.attribute[:]
    node.attribute.extend([*kept, helper.make_attribute(name, value)])
    return True
