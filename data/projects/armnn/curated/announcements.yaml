# What the notes announce, right or wrong. The notes of 24.11 are scraped.
format: 1
listings:
- source: armnn-release-notes
  backends: [armnn-cpuref, armnn-cpuacc, armnn-gpuacc]
  claims:
  - {name: ARG_MAX, releases: "19.11", change: added}
  - {name: ARG_MIN, releases: "19.11", change: added}
  - {name: INSTANCE_NORMALIZATION, releases: "19.11", change: added}
  - {name: DEPTH_TO_SPACE, releases: "19.11", change: added}
  - {name: GATHER_ND, releases: "22.05", change: added}
  - {name: GELU, releases: "23.11", change: added}
- source: armnn-release-notes
  backends: [armnn-cpuref]
  claims:
  - {name: MAXIMUM, releases: "19.02", change: added}
  - {name: MINIMUM, releases: "19.02", change: added}
  - {name: STRIDED_SLICE, releases: "19.02", change: added}
  - {name: GREATER, releases: "19.02", change: added}
  - {name: EQUAL, releases: "19.02", change: added}
  - {name: RSQRT, releases: "19.02", change: added}
  - {name: GATHER, releases: "19.02", change: added}
  - {name: GREATER_EQUAL, releases: "19.11", change: added}
  - {name: LESS, releases: "19.11", change: added}
  - {name: LESS_EQUAL, releases: "19.11", change: added}
  - {name: NOT_EQUAL, releases: "19.11", change: added}
  - {name: LOG_SOFTMAX, releases: "19.11", change: added}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: "21.08", change: added}
  - {name: SHAPE, releases: "21.08", change: added}
  - {name: SIN, releases: "21.08", change: added}
  - {name: LOG, releases: "21.08", change: added}
  - {name: REDUCE_PROD, releases: "21.11", change: added}
  - {name: CHANNEL_SHUFFLE, releases: "21.11", change: added}
  - {name: CONV_3D, releases: "21.11", change: added}
  - {name: MIRROR_PAD, releases: "21.11", change: added}
  - {name: CONCATENATION, releases: "22.05", change: added-types, dtypes: [int32]}
  - {name: BROADCAST_TO, releases: "23.11", change: added}
  - {name: CAST, releases: "23.11", change: added-types, dtypes: [int64]}
  - {name: SCATTER_ND, releases: "24.05", change: added}
- source: armnn-release-notes
  backends: [armnn-cpuacc]
  claims:
  - {name: MAXIMUM, releases: "19.02", change: added}
  - {name: MINIMUM, releases: "19.02", change: added}
  - {name: STRIDED_SLICE, releases: "19.02", change: added}
  - {name: GREATER, releases: "19.02", change: added}
  - {name: RESIZE_BILINEAR, releases: "19.02", change: added}
  - {name: RSQRT, releases: "19.11", change: added}
  - {name: SLICE, releases: "19.11", change: added}
  - {name: LOG, releases: "21.08", change: added}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: "22.05", change: added}
  - {name: MAX_POOL_3D, releases: "22.05", change: added}
  - {name: AVERAGE_POOL_3D, releases: "22.05", change: added}
  - {name: BATCH_MATMUL, releases: "22.11", change: added}
  - {name: BATCH_MATMUL, releases: "23.05", change: added-types, dtypes: [int8]}
  - {name: REVERSE_V2, releases: "23.11", change: added}
- source: armnn-release-notes
  backends: [armnn-gpuacc]
  claims:
  - {name: MINIMUM, releases: "19.02", change: added}
  - {name: BATCH_TO_SPACE_ND, releases: "19.02", change: added}
  - {name: STRIDED_SLICE, releases: "19.02", change: added}
  - {name: SPACE_TO_BATCH_ND, releases: "19.02", change: added}
  - {name: GREATER, releases: "19.02", change: added}
  - {name: RSQRT, releases: "19.11", change: added}
  - {name: SIN, releases: "21.08", change: added}
  - {name: LOG, releases: "21.08", change: added}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: "22.05", change: added}
  - {name: MAX_POOL_3D, releases: "22.05", change: added}
  - {name: AVERAGE_POOL_3D, releases: "22.05", change: added}
  - {name: L2_POOL_3D, releases: "22.05", change: added}
  - {name: BATCH_MATMUL, releases: "23.02", change: added}
  - {name: BATCH_MATMUL, releases: "23.05", change: added-types, dtypes: [int8]}
  - {name: REVERSE_V2, releases: "23.11", change: added}
  - {name: SCATTER_ND, releases: "24.05", change: added}
- source: armnn-release-notes
  backends: [armnn-tosaref]
  claims:
  - {name: ADD, releases: "22.11", change: added}
  - {name: CONCATENATION, releases: "23.02", change: added}
  - {name: CONSTANT, releases: "23.02", change: added}
  - {name: CONV_2D, releases: "23.02", change: added}
  - {name: MAX_POOL_2D, releases: "23.02", change: added}
  - {name: AVERAGE_POOL_2D, releases: "23.02", change: added}
  - {name: RESHAPE, releases: "23.02", change: added}
  - {name: RSQRT, releases: "23.02", change: added}
  - {name: SLICE, releases: "23.02", change: added}
  - {name: TRANSPOSE_CONV, releases: "23.02", change: added}
  - {name: SUB, releases: "23.02", change: added}
  - {name: MUL, releases: "23.02", change: added}
  - {name: LEAKY_RELU, releases: "24.02", change: added}
  - {name: QUANTIZE, releases: "24.02", change: added}
  - {name: MAXIMUM, releases: "24.02", change: added}
  - {name: SPLIT, releases: "24.02", change: added}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: "24.02", change: added}
  - {name: SOFTMAX, releases: "24.08", change: added}
  - {name: MEAN, releases: "24.08", change: added}
  - {name: SUM, releases: "24.08", change: added}
  - {name: GELU, releases: "24.08", change: added}
  - {name: LOG, releases: "24.08", change: added}
  - {name: PAD, releases: "24.08", change: added}
  - {name: EXP, releases: "24.08", change: added}
  - {name: BATCH_MATMUL, releases: "24.08", change: added}
  - {name: FULLY_CONNECTED, releases: "24.08", change: added}
  - {name: RELU6, releases: "24.08", change: added}
  - {name: RELU, releases: "24.08", change: added}
  - {name: DEPTHWISE_CONV_2D, releases: "24.08", change: added}
  - {name: PRELU, releases: "25.11", change: added}
- source: armnn-release-notes
  backends: [armnn-gpufsa]
  claims:
  - {name: RESIZE_BILINEAR, releases: "24.02", change: added}
  - {name: CAST, releases: "24.02", change: added}
  - {name: MAX_POOL_2D, releases: "24.02", change: added}
  - {name: AVERAGE_POOL_2D, releases: "24.02", change: added}
  - {name: SUB, releases: "24.02", change: added}
  - {name: ADD, releases: "24.02", change: added}
  - {name: DEPTHWISE_CONV_2D, releases: "24.02", change: added}
  - {name: CONV_2D, releases: "24.02", change: added}
- source: armnn-release-notes
  backends: [armnn-delegate]
  claims:
  - {name: SCATTER_ND, releases: "24.05", change: added}
- source: armnn-release-notes
  backends: [armnn-tflite-parser]
  claims:
  - {name: AVERAGE_POOL_2D, releases: "18.08", change: added}
  - {name: CONV_2D, releases: "18.08", change: added}
  - {name: DEPTHWISE_CONV_2D, releases: "18.08", change: added}
  - {name: SOFTMAX, releases: "18.08", change: added}
  - {name: SQUEEZE, releases: "18.08", change: added}
  - {name: LOGISTIC, releases: "19.02", change: added}
  - {name: REDUCE_PROD, releases: "21.11", change: added}
  - {name: CONV_3D, releases: "21.11", change: added}
  - {name: MIRROR_PAD, releases: "21.11", change: added}
  - {name: GATHER_ND, releases: "22.05", change: added}
  - {name: FLOOR_DIV, releases: "22.05", change: added}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: "22.05", change: added}
  - {name: BATCH_MATMUL, releases: "22.11", change: added}
  - {name: CEIL, releases: "23.05", change: added}
  - {name: SPACE_TO_DEPTH, releases: "23.05", change: added}
  - {name: BROADCAST_TO, releases: "23.11", change: added}
  - {name: GELU, releases: "23.11", change: added}
  - {name: SCATTER_ND, releases: "24.05", change: added}
- source: armnn-release-notes
  backends: [armnn-onnx-parser]
  claims:
  - {name: ADD, releases: "18.08", change: added}
  - {name: CONV_2D, releases: "18.08", change: added}
  - {name: BATCH_MATMUL, releases: "18.08", change: added}
  - {name: MAX_POOL_2D, releases: "18.08", change: added}
  - {name: CONSTANT, releases: "18.08", change: added}
  - {name: RELU, releases: "18.08", change: added}
  - {name: RESHAPE, releases: "18.08", change: added}
  - {name: CONCATENATION, releases: "21.11", change: added}
  - {name: GATHER, releases: "21.11", change: added}
  - {name: GEMM, releases: "21.11", change: added}
  - {name: SHAPE, releases: "21.11", change: added}
  - {name: EXPAND_DIMS, releases: "21.11", change: added}
- source: armnn-release-notes
  backends: [armnn-nnapi]
  claims:
  - {name: LSTM, releases: "18.08", change: added, url: "https://github.com/ARM-software/android-nn-driver/releases/tag/v18.08"}
  - {name: BATCH_TO_SPACE_ND, releases: "19.02", change: added, url: "https://github.com/ARM-software/android-nn-driver/releases/tag/v19.02"}
  - {name: SPACE_TO_BATCH_ND, releases: "19.02", change: added, url: "https://github.com/ARM-software/android-nn-driver/releases/tag/v19.02"}
  - {name: STRIDED_SLICE, releases: "19.02", change: added, url: "https://github.com/ARM-software/android-nn-driver/releases/tag/v19.02"}
- source: armnn-release-notes
  backends: [armnn-support-library]
  claims:
  - {name: BATCH_MATMUL, releases: "22.11", change: added}
