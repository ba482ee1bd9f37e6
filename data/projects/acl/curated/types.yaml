# The operator list gives one set of types for a whole family. These are the types that the kernels check for.
format: 1
sources:
- id: acl-kernel-types
  title: The types that Compute Library's kernels check for
  method: code
  repository: https://github.com/ARM-software/ComputeLibrary
  credit: Arm Limited
  licence: MIT
listings:
- source: acl-kernel-types
  backends: [acl-neon]
  claims:
  - {name: ELU, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: IDENTITY, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: SOFTPLUS, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: SQRT, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: SQUARE, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: SWISH, releases: 22.11..52.3.0, status: unstated, dtypes: [float32, float16], path: src/cpu/kernels/CpuActivationKernel.cpp, line: 109}
  - {name: GELU, releases: 22.11..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/kernels/CpuActivationKernel.cpp, line: 109}
  - {name: RELU, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: LEAKY_RELU, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: CLIP, releases: 21.05..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: RELU6, releases: 21.05..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: RELU_0_TO_1, releases: 21.05..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: RELU_N1_TO_1, releases: 21.05..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/core/cpu/kernels/CpuActivationKernel.cpp, line: 135}
  - {name: CLIP, releases: 22.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/cpu/kernels/CpuActivationKernel.cpp, line: 112}
  - {name: RELU6, releases: 22.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/cpu/kernels/CpuActivationKernel.cpp, line: 112}
  - {name: RELU_0_TO_1, releases: 22.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/cpu/kernels/CpuActivationKernel.cpp, line: 112}
  - {name: RELU_N1_TO_1, releases: 22.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/cpu/kernels/CpuActivationKernel.cpp, line: 112}
  - {name: EXP, releases: 21.05..23.02.1, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 142}
  - {name: LOG, releases: 21.05..23.02.1, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 142}
  - {name: ROUND, releases: 21.05..23.02.1, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 142}
  - {name: RSQRT, releases: 21.05..23.02.1, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 142}
  - {name: SIN, releases: 21.05..23.02.1, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 142}
  - {name: EXP, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 252}
  - {name: LOG, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 252}
  - {name: ROUND, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 252}
  - {name: RSQRT, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 252}
  - {name: SIN, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 252}
  - {name: ABS, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 256}
  - {name: NEG, releases: 23.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: src/cpu/kernels/CpuElementwiseUnaryKernel.cpp, line: 256}
  - {name: L2_POOL_2D, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/cpu/kernels/CpuPoolingKernel.cpp, line: 204}
  - {name: L2_POOL_3D, releases: 22.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/cpu/kernels/pool3d/neon/impl.cpp, line: 451}
  - {name: BATCH_MATMUL, releases: 23.05..23.08, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/cpu/operators/CpuMatMul.cpp, line: 88}
- source: acl-kernel-types
  backends: [acl-cl]
  claims:
  - {name: ELU, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: IDENTITY, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: SOFTPLUS, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: SQRT, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: SQUARE, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: GELU, releases: 22.11..52.3.0, status: unstated, dtypes: [float32, float16], path: src/gpu/cl/kernels/ClActivationKernel.cpp, line: 52}
  - {name: CLIP, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: LEAKY_RELU, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: RELU_0_TO_1, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: src/core/gpu/cl/kernels/ClActivationKernel.cpp, line: 53}
  - {name: L2_POOL_2D, releases: 21.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/gpu/cl/kernels/ClPoolingKernel.cpp, line: 67}
  - {name: L2_POOL_3D, releases: 22.05..52.3.0, status: unstated, dtypes: [float32, float16], path: src/core/CL/cl_kernels/nhwc/pooling_3d_layer_quantized.cl, line: 53}
  - {name: BATCH_MATMUL, releases: 23.05..23.08, status: unstated, dtypes: [float32, float16, int8, uint8], path: src/gpu/cl/operators/ClMatMul.cpp, line: 53}
