"""A small invented world: a project with a front end and two compute backends, and a second project."""

CATALOGUE = """
operators:
- {id: ADD, category: arithmetic}
- {id: CONV_2D, category: convolution}
- {id: LOGISTIC, category: activation}
- {id: RELU, category: activation}
- {id: MEAN, category: reduction}
- {id: ONNX_MEAN, category: arithmetic}
- {id: RESHAPE, category: shape}
- {id: SQUEEZE, category: shape}
- {id: TRANSPOSE, category: shape}
vocabularies:
- id: tflite
  title: TFLite
  names:
    ADD: {operators: [ADD], code: 0, inputs: [input, other]}
    CONV_2D: CONV_2D
    LOGISTIC: LOGISTIC
    MEAN: MEAN
    TRANSPOSE: {operators: [TRANSPOSE], code: 39, inputs: [input, perm]}
- id: onnx
  title: ONNX
  names: {Add: ADD, Sigmoid: LOGISTIC, Mean: ONNX_MEAN}
- id: layers
  title: Acme layer
  spellings: ["*Layer", "acme::*Op"]
  names:
    Addition: ADD
    Sum: ADD
    Permute: TRANSPOSE
    Activation: {defining: [RELU], family: [LOGISTIC]}
    MemCopy: {ignored: Moves data.}
"""

PROJECT = """
project: {id: acme, title: Acme SDK, url: "https://example.com/acme", default: true}
releases:
- {id: "1.9", commit: c19, date: 2024-01-05, abi: 30.0.0, url: "https://example.com/1.9"}
- {id: "1.10", commit: c110, date: 2024-05-05, aliases: [spring], url: "https://example.com/1.10"}
- {id: "2.0", commit: c20, date: 2025-01-05, build: {tensorflow: 2.15.0}, url: "https://example.com/2.0"}
- {id: "2.1", commit: c21, date: 2025-05-05, url: "https://example.com/2.1"}
backends:
- {id: acme-parser, reads: [tflite], computes: false, runs_on: [acme-cpu, acme-gpu], refusal: failure}
- {id: acme-cpu, title: Acme CPU}
- {id: acme-gpu, releases: "1.10..2.0"}
sources:
- {id: code, method: code, exhaustive: true, repository: "https://example.com/repo"}
- {id: docs, method: docs, exhaustive: true, url: "https://example.com/docs"}
- {id: layers, method: docs, vocabulary: layers, url: "https://example.com/layers"}
- {id: notes, method: release-notes}
- {id: fixes, method: correction, url: "https://example.com/fixes"}
"""

FACTS = """
project: acme
listings:
- source: code
  backends: [acme-parser]
  seen: [{path: parser.cc}]
  claims: [{name: ADD}, {name: TRANSPOSE}, {name: SQUEEZE}, {name: MEAN}]
- source: code
  backends: [acme-cpu, acme-gpu]
  seen: [{path: ops.cc}]
  claims:
  - {name: ADD, releases: "..1.10", dtypes: [float32], path: ops.cc, line: 7}
  - {name: ADD, releases: "2.0..", dtypes: [float32, int8], path: ops.cc, line: 9}
  - {name: CONV_2D, releases: "1.10..", dtypes: [float32]}
  - {name: RESHAPE}
  - {name: TRANSPOSE}
- source: docs
  backends: [acme-cpu]
  claims: [{name: ADD}, {name: CONV_2D, releases: "1.10.."}, {name: RESHAPE}, {name: TRANSPOSE}, {name: MEAN}]
constraints:
- id: acme.transpose-rank
  backends: [acme-cpu]
  operators: [TRANSPOSE]
  releases: "..1.10"
  text: The input has rank 3 at most.
  predicate: input.rank <= 3
  advice: Reshape first.
  evidence: ["https://example.com/rank"]
lowerings:
- operator: SQUEEZE
  into: [RESHAPE]
  backends: [acme-cpu]
  text: A squeeze runs as a reshape.
  evidence: ["https://example.com/squeeze"]
notes:
- release: "2.0"
  kind: fix
  text: ADD no longer overflows.
  operators: [ADD]
  evidence: ["https://example.com/2.0"]
chips:
- id: ax93
  title: Acme AX 93
  aliases: [DevKit]
  targets: [acme-parser+acme-cpu]
  evidence: ["https://example.com/ax93"]
"""

OTHER = """
project: {id: zeta, url: "https://example.com/zeta"}
releases: [{id: os-10.1}, {id: os-10.2}, {id: os-11.0}, {id: car-12.0, side_line: car}]
backends: [{id: zeta-cpu, reads: [tflite]}]
sources: [{id: zeta-docs, url: "https://example.com/zeta"}]
listings:
- source: zeta-docs
  backends: [zeta-cpu]
  claims: [{name: ADD, dtypes: [int8]}, {name: CONV_2D, status: unsupported}, {name: MEAN}]
"""

WORLD = (CATALOGUE, PROJECT, FACTS, OTHER)
