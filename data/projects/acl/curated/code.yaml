# What the operator list leaves out: functions that came before their row, and the members of its families.
format: 1
listings:
- source: acl-code
  backends: [acl-neon, acl-cl]
  claims:
  - {name: GELU, releases: 21.05..22.08, status: unsupported, note: Not among the activation functions., path: arm_compute/core/Types.h, line: 1482}
  - {name: REDUCE_ALL, releases: 21.05..52.3.0, status: unsupported, note: The list names it but no reduction operation is logical., path: arm_compute/core/Types.h, line: 457}
  - {name: REDUCE_ANY, releases: 21.05..52.3.0, status: unsupported, note: The list names it but no reduction operation is logical., path: arm_compute/core/Types.h, line: 457}
- source: acl-code
  backends: [acl-neon]
  claims:
  - {name: CLIP, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 113}
  - {name: RELU_0_TO_1, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 113}
  - {name: IDENTITY, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 142}
  - {name: LEAKY_RELU, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 116}
  - {name: SOFTPLUS, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 119}
  - {name: SQRT, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 125}
  - {name: SQUARE, releases: 21.05..52.3.0, path: src/core/cpu/kernels/activation/neon/fp32.cpp, line: 136}
  - {name: GELU, releases: 22.11..52.3.0, path: src/cpu/kernels/activation/generic/neon/impl.h, line: 156}
  - {name: SWISH, releases: 21.05..22.08, status: unsupported, note: Not among the activation functions., path: arm_compute/core/Types.h, line: 1482}
  - {name: SWISH, releases: 22.11..52.3.0, path: src/cpu/kernels/activation/generic/neon/impl.h, line: 152}
  - {name: ADD_MUL_ADD, releases: 23.02..23.08, path: arm_compute/runtime/NEON/functions/NEAddMulAdd.h, line: 39}
  - {name: BATCH_MATMUL, releases: 23.05..23.08, path: arm_compute/runtime/NEON/functions/NEMatMul.h, line: 62}
  - {name: GROUPED_CONV_2D, releases: 21.05..52.3.0, status: unsupported, note: NEConvolutionLayer takes one group only., path: src/runtime/NEON/functions/NEConvolutionLayer.cpp, line: 104}
  - {name: MIRROR_PAD, releases: 21.05..52.3.0, path: src/runtime/NEON/functions/NEPadLayer.cpp, line: 189}
  - {name: REDUCE_SUM_SQUARE, releases: 21.05..52.3.0, path: src/core/NEON/kernels/NEReductionOperationKernel.cpp, line: 437}
  - {name: ROUND, releases: 21.05..52.3.0, path: arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h, line: 92}
- source: acl-code
  backends: [acl-cl]
  claims:
  - {name: CLIP, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 49}
  - {name: RELU_0_TO_1, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 49}
  - {name: IDENTITY, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 73}
  - {name: LEAKY_RELU, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 52}
  - {name: SOFTPLUS, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 55}
  - {name: SQRT, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 67}
  - {name: SQUARE, releases: 21.05..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 64}
  - {name: GELU, releases: 22.11..52.3.0, path: src/core/CL/cl_kernels/activation_float_helpers.h, line: 73}
  - {name: SWISH, releases: 21.05..52.3.0, status: unsupported, note: No OpenCL kernel implements it., path: src/core/CL/cl_kernels/activation_float_helpers.h}
  - {name: BATCH_MATMUL, releases: 23.05..23.08, path: arm_compute/runtime/CL/functions/CLMatMul.h, line: 47}
  - {name: GROUPED_CONV_2D, releases: 21.05..52.3.0, path: src/runtime/CL/functions/CLConvolutionLayer.cpp, line: 105}
  - {name: MIRROR_PAD, releases: 21.05..52.3.0, path: src/core/CL/kernels/CLPadLayerKernel.cpp, line: 146}
  - {name: NORMALIZE_PLANAR_YUV, releases: 21.05..23.08, path: arm_compute/runtime/CL/functions/CLNormalizePlanarYUVLayer.h, line: 42}
  - {name: REDUCE_SUM_SQUARE, releases: 21.05..52.3.0, path: src/core/CL/kernels/CLReductionOperationKernel.cpp, line: 136}
  - {name: SCATTER_ND, releases: 24.05..24.12, note: The function of 24.04 was an empty shell., path: src/gpu/cl/kernels/ClScatterKernel.cpp, line: 55}
  - {name: ONNX_SCATTER_ND, releases: 24.05..24.12, note: The function of 24.04 was an empty shell., path: src/gpu/cl/kernels/ClScatterKernel.cpp, line: 55}
constraints:
- id: acl.grouped-convolution-layout
  backends: [acl-cl]
  operators: [GROUPED_CONV_2D]
  releases: 21.05..
  text: A convolution with several groups has the NCHW layout.
  advice: Permute to NCHW, or write one convolution for each group.
  evidence:
  - https://github.com/ARM-software/ComputeLibrary/blob/f7399fd616cc8ccedfae668da3023e589a7ef558/src/runtime/CL/functions/CLConvolutionLayer.cpp#L105
