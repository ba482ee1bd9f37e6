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
