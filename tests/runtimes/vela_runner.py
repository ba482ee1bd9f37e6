"""Compiles models with the real Vela, and reads where each node went.

`compile_models` starts this file under the Python that has Vela, which need not have the project.
"""

import re
import sys
from pathlib import Path

from runtimes import harness

CONFIGS = {"ethos-u55": "ethos-u55-128", "ethos-u65": "ethos-u65-256", "ethos-u85": "ethos-u85-256"}
# Added to a tensor's name where it passes between the CPU and the NPU; booleans cross as int8.
SUFFIXES = re.compile(rb"(_cpu|_int8)+$")


def compile_models(python, backend, models, out, cpu_seconds=10):
    """Leaves <stem>.log in `out`, and <stem>_vela.tflite where Vela succeeded."""
    harness.start(python, __file__, models, CONFIGS[backend], out, cpu_seconds)


def placements(model, out):
    """Each node's verdict by (subgraph, index), or None if Vela stopped with an error."""
    compiled = Path(out, f"{Path(model).stem}_vela.tflite")
    if not compiled.exists() or not compiled.stat().st_size:
        return None
    on_cpu = {(code, name) for _, code, name in _nodes(compiled)}
    return {place: "refused" if (code, name) in on_cpu else "accepted" for place, code, name in _nodes(model)}


def _nodes(path):
    """Vela renumbers nodes, but one that stays on the CPU keeps its operator and the name of its output."""
    import tflite

    model = tflite.Model.GetRootAs(Path(path).read_bytes())
    for number in range(model.SubgraphsLength()):
        graph = model.Subgraphs(number)
        for index in range(graph.OperatorsLength()):
            node = graph.Operators(index)
            code = model.OperatorCodes(node.OpcodeIndex())
            name = (node.OutputsLength() and graph.Tensors(node.Outputs(0)).Name()) or b""
            yield (number, index), (code.BuiltinCode(), code.CustomCode() or b""), SUFFIXES.sub(b"", name)


def _compile_each(config, out, cpu_seconds):
    from ethosu.vela.vela import main

    options = ["--accelerator-config", config, "--output-dir", out]
    harness.each_model(lambda model: main([model, *options]), out, int(cpu_seconds))


if __name__ == "__main__":
    _compile_each(*sys.argv[1:])
