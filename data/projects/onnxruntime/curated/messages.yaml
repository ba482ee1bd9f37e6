format: 1
messages:
- id: ort.version
  role: banner
  patterns:
  - pattern: '(?i)\bonnx ?runtime(?:-gpu)?(?: version)?(?:==|[: ] *v?)(?P<release>1\.\d+\.\d+)\b'
    example: 'ONNX Runtime version: 1.22.0'
  evidence: [&source "https://github.com/microsoft/onnxruntime/tree/v1.32.0"]

- id: ort.no-kernel
  severity: fatal
  backends: [ort-cpu]
  vocabularies: [onnx]
  span: 2
  text: No kernel takes this node at its opset and with its types, so the model does not load.
  advice: >-
    Cast the node's inputs to a listed type, most simply float32, or export the model at an opset that is
    listed. The number in brackets is the opset in which this form of the operator began.
  misleads: The operator itself usually exists. Most often the input's type is at fault.
  patterns:
  - pattern: "Could not find an implementation for (?P<operator>\\w+)\\((?P<version>-?\\d+)\\) node with name '(?P<node>[^']*)'"
    example: "NOT_IMPLEMENTED : Could not find an implementation for Erf(13) node with name 'act'"
  - pattern: 'Could not find an implementation for the node (?:(?P<node>.*):)?(?P<operator>\w+)\((?P<version>-?\d+)\)'
    example: 'NOT_IMPLEMENTED : Could not find an implementation for the node Where_3:Where(9)'
  - pattern: 'Failed to find kernel for (?:[\w.]+\.)?(?P<operator>\w+)\((?P<version>-?\d+)\)'
    example: "Failed to find kernel for Clip(12) (node:'clip' ep:'CPUExecutionProvider')."
  evidence: [*source, "https://github.com/microsoft/onnxruntime/issues/6116"]

- id: ort.unknown-operator
  severity: fatal
  backends: [ort-cpu]
  vocabularies: [onnx]
  missing: true
  text: ONNX Runtime knows no operator of this name in this domain and opset, so the model does not load.
  advice: >-
    Export the model at an opset that has the operator. For a custom operator, register its library with the
    session options.
  patterns:
  - pattern: 'No Op registered for (?P<operator>\w+) with domain_version of (?P<version>\d+)'
    example: No Op registered for Gelu with domain_version of 17
  - pattern: '(?P<operator>\w+)(?:\(-?\d+\))? is not a registered function/op'
    example: 'Fatal error: acme:Warp(-1) is not a registered function/op'
  evidence: [*source]

- id: ort.removed-operator
  severity: fatal
  backends: [ort-cpu]
  vocabularies: [onnx]
  text: ONNX withdrew this operator before the model's opset, so the model does not load.
  advice: Replace it with its successor, such as Resize for Upsample, or export at an older opset.
  patterns:
  - pattern: 'Op registered for (?P<operator>\w+) is deprecated in domain_version of'
    example: Op registered for Upsample is deprecated in domain_version of 13
  evidence: [*source]

- id: ort.invalid-types
  severity: fatal
  backends: [ort-cpu]
  vocabularies: [onnx]
  text: The node's types break ONNX's own definition of the operator at the model's opset.
  advice: Cast the inputs to one type that the operator allows, or export at a later opset, which may allow more.
  patterns:
  - pattern: 'of operator \((?P<operator>\w+)\) in node \((?P<node>[^)]*)\) is invalid'
    example: "Type Error: Type 'tensor(int8)' of input parameter (x) of operator (Relu) in node (act) is invalid."
  - pattern: 'of Optype \((?P<operator>\w+)\) bound to different types'
    example: 'Type Error: Type parameter (T) of Optype (Add) bound to different types (tensor(float) and tensor(double)'
  evidence: [*source]

- id: ort.model-too-new
  severity: fatal
  backends: [ort-cpu]
  span: 0
  text: The model's IR version or opset is newer than this ONNX Runtime.
  advice: Upgrade ONNX Runtime, or export the model with the lower version that the message gives.
  patterns:
  - {pattern: Unsupported model IR version, example: 'Unsupported model IR version: 99, max supported IR version: 10'}
  - pattern: 'Opset \d+ is under development and support for this is limited\. The operator schemas and or other functionality may'
    example: Opset 99 is under development and support for this is limited. The operator schemas and or other functionality may change
  evidence: [*source]

- id: ort.opset-allowed
  severity: info
  backends: [ort-cpu]
  span: 0
  text: The model's opset is newer than this ONNX Runtime promises to run, but it was told to try.
  patterns:
  - pattern: The operator schemas and or other functionality could possibly change
    example: The operator schemas and or other functionality could possibly change before next ONNX release
  evidence: [*source]

- id: ort.node-failed
  severity: fatal
  backends: [ort-cpu]
  vocabularies: [onnx]
  span: 2
  text: This node failed, for the reason in the message.
  advice: Check the shapes and types of the inputs that you feed, and then the node's attributes.
  patterns:
  - pattern: "Non-zero status code returned while running (?P<operator>\\w+) node\\. Name:'(?P<node>[^']*)'(?P<reason>.*)"
    example: "Non-zero status code returned while running Reshape node. Name:'flat' Status Message: Bad shape"
  - pattern: 'Node \((?P<node>[^)]*)\) Op \((?P<operator>\w+)\) (?P<reason>\[\w+InferenceError\].*)'
    example: Node (join) Op (Concat) [ShapeInferenceError] Bad rank
  evidence: [*source]

- id: ort.no-provider
  severity: setup
  text: An execution provider that was asked for is not in this build, so the next one, usually the CPU, is used.
  advice: Install the package that has that provider, and remove other onnxruntime packages beside it.
  patterns:
  - pattern: "Specified provider '(?P<reason>\\w+)' is not in available provider names"
    example: "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
  evidence: [*source]

- id: ort.left-to-cpu
  severity: fallback
  text: The preferred execution provider left some nodes to the CPU. For nodes that compute shapes, that is intended.
  advice: Set the session's log_severity_level to 0 to see which nodes.
  patterns:
  - pattern: Some nodes were not assigned to the preferred execution providers
    example: Some nodes were not assigned to the preferred execution providers which may or may not have an impact
  evidence: [*source]
