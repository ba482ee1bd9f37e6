"""Loads models with the real LiteRT, and reads which nodes its default delegate, XNNPACK, took.

`load_models` starts this file under the Python that has LiteRT, which need not have the project.
"""

import json
import sys
from pathlib import Path

from runtimes import harness

CPU_SECONDS = 30


def load_models(python, models, out):
    """Leaves <stem>.log in `out`, and <stem>.json, the main graph's nodes, where the model loaded."""
    harness.start(python, __file__, models, out)


def placements(model, out):
    """Each node's verdict by (subgraph, index), or None if the model did not load."""
    path = Path(out, f"{Path(model).stem}.json")
    if not path.exists():
        return None
    nodes = json.loads(path.read_text())
    own = [node for node in nodes if node["op_name"] != "DELEGATE"]
    producers = {tensor: node for node in own for tensor in node["outputs"]}
    taken = set()
    # The execution plan is not exposed, but a delegate's node spans all that lies between its operands.
    # A node that only writes a variable lies on no such path, and reads as refused.
    for delegate in nodes[len(own) :]:
        wanted = list(delegate["outputs"])
        while wanted:
            node = producers.get(tensor := wanted.pop())
            if node and tensor not in delegate["inputs"] and node["index"] not in taken:
                taken.add(node["index"])
                wanted += node["inputs"]
    return {(0, node["index"]): "accepted" if node["index"] in taken else "refused" for node in own}


def _load_each(out):
    from ai_edge_litert.interpreter import Interpreter

    def load(model):
        interpreter = Interpreter(model)
        interpreter.allocate_tensors()
        nodes = json.dumps(interpreter._get_ops_details(), default=_plain)
        Path(out, f"{Path(model).stem}.json").write_text(nodes)

    harness.each_model(load, out, CPU_SECONDS)


def _plain(value):
    return str(value) if isinstance(value, type) else value.tolist()


if __name__ == "__main__":
    _load_each(*sys.argv[1:])
