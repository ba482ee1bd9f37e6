# yaml-language-server: $schema=schema.json
# An invented backend, to edit into your own. The manual's page "Data format" lists every key.
format: 1

project: {id: example, title: Example SDK}

# Oldest first. Quote an id that looks like a number. Leave the list out if you track one version only.
releases:
- {id: "1.0"}
- {id: "1.1"}

backends:
- id: example-npu
  title: Example NPU
  reads: [tflite]     # the model formats that `coverage check` may judge for it: tflite, onnx
  refusal: fallback   # a refused node runs on the host; with `failure`, the model does not load

sources:
- id: example-manual
  title: The example's operator manual
  method: docs        # or code, or measured
  exhaustive: false   # true: what it does not list is unsupported. false: that stays unknown

# What each source says. `coverage matrix` lists the operators' ids.
listings:
- source: example-manual
  backends: [example-npu]
  claims:
  - {name: ADD, dtypes: [float32, int8]}
  - {name: CONV_2D, dtypes: [float32, int8]}
  - {name: PAD, releases: "1.1.."}
  - {name: TRANSPOSE, dtypes: [float32, int8]}
  - {name: GATHER, status: unsupported}

# Limits on supported operators. The predicate is true when a node is acceptable.
constraints:
- id: example.transpose-rank
  backends: [example-npu]
  operators: [TRANSPOSE]
  text: The input has rank 3 at most.
  predicate: input.rank <= 3
  advice: Export the model in NHWC, so that it needs no TRANSPOSE.
  messages:           # optional: the log lines that `coverage explain` ties to this limit
  - pattern: 'example: transpose of rank \d+'
    example: "example: transpose of rank 4"
