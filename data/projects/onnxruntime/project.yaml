format: 1
project:
  id: onnxruntime
  title: ONNX Runtime
  url: https://github.com/microsoft/onnxruntime
  description: Microsoft's runtime for ONNX models, as its Python wheels ship it.
releases:
- {id: 1.20.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.20.0"}
- {id: 1.20.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.20.1"}
- {id: 1.21.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.21.0"}
- {id: 1.21.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.21.1"}
- {id: 1.22.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.22.0"}
- {id: 1.22.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.22.1"}
- {id: 1.23.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.23.0"}
- {id: 1.23.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.23.1"}
- {id: 1.23.2, url: "https://github.com/microsoft/onnxruntime/tree/v1.23.2"}
- {id: 1.24.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.24.1"}
- {id: 1.24.2, url: "https://github.com/microsoft/onnxruntime/tree/v1.24.2"}
- {id: 1.24.3, url: "https://github.com/microsoft/onnxruntime/tree/v1.24.3"}
- {id: 1.24.4, url: "https://github.com/microsoft/onnxruntime/tree/v1.24.4"}
- {id: 1.25.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.25.0"}
- {id: 1.25.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.25.1"}
- {id: 1.26.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.26.0"}
- {id: 1.27.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.27.0"}
- {id: 1.28.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.28.0"}
- {id: 1.29.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.29.0"}
- {id: 1.30.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.30.0"}
- {id: 1.31.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.31.0"}
- {id: 1.31.1, url: "https://github.com/microsoft/onnxruntime/tree/v1.31.1"}
- {id: 1.32.0, url: "https://github.com/microsoft/onnxruntime/tree/v1.32.0"}
backends:
- id: ort-cpu
  title: ONNX Runtime CPU
  description: The default execution provider. It is the last resort of every other, so a node that it refuses stops the model from loading.
  aliases: [CPUExecutionProvider, onnxruntime-cpu, ort]
  reads: [onnx]
  refusal: failure
sources:
- id: ort-kernels
  title: The kernel registry of the x86-64 Linux wheel
  method: code
  exhaustive: true
  vocabulary: onnx
  url: https://github.com/microsoft/onnxruntime
  credit: Microsoft Corporation
  licence: MIT
- id: ort-loads
  title: Single-operator models, loaded by the x86-64 Linux wheel
  method: measured
  vocabulary: onnx
  url: https://github.com/microsoft/onnxruntime
- id: ort-corrections
  title: Corrections to ONNX Runtime's kernel registry
  method: correction
