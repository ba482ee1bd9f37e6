# Arm's tables give one list of types for a whole family of layers. These are the types that the kernels of the
# Compute Library check for, where they differ.
format: 1
sources:
- id: armnn-kernel-types
  title: The types that the pinned Compute Library's kernels accept
  method: correction
  repository: https://github.com/ARM-software/ComputeLibrary
listings:
- source: armnn-kernel-types
  backends: [armnn-cpuacc, armnn-gpuacc]
  claims:
  - name: CONCATENATION
    releases: "21.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int16, int32, bool]
    note: Along the last two axes the kernels copy any type, and the layer takes these.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuConcatenateWidthKernel.cpp#L46
- source: armnn-kernel-types
  backends: [armnn-cpuacc]
  claims:
  - name: CONCATENATION
    releases: "20.02..21.02"
    status: unstated
    dtypes: [float32, float16, int8, uint8, int16, int32]
    note: Along the last two axes the kernels copy any type, and the layer takes these.
    url: https://github.com/ARM-software/ComputeLibrary/blob/7dcb9fadb98cad05fca72de3273311d570d98b4e/src/core/cpu/kernels/CpuConcatenateWidthKernel.cpp#L53
  - name: DIV
    releases: "20.11.."
    status: unstated
    dtypes: [float32, float16, int32]
    note: The division kernel also takes int32.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L443
  - name: MUL
    releases: "21.05"
    status: unstated
    dtypes: [float32, float16, int8, uint8, int16, int32]
    note: The kernel takes int32, which the library's new table leaves out.
    url: https://github.com/ARM-software/ComputeLibrary/blob/f7399fd616cc8ccedfae668da3023e589a7ef558/src/core/cpu/kernels/CpuMulKernel.cpp#L55
  - name: MINIMUM
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32]
    note: The kernel takes int32, and plain but not quantised int16.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: SQUARED_DIFFERENCE
    releases: "23.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32]
    note: It shares the kernel of MAXIMUM, not that of POW.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: EQUAL
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, bool]
    note: The table says all types, but the kernel takes neither quantised int16 nor int64.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: NOT_EQUAL
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, bool]
    note: The table says all types, but the kernel takes neither quantised int16 nor int64.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: GREATER
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, bool]
    note: The table says all types, but the kernel takes neither quantised int16 nor int64.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: GREATER_EQUAL
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, bool]
    note: The table says all types, but the kernel takes neither quantised int16 nor int64.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: LESS
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, bool]
    note: The table says all types, but the kernel takes neither quantised int16 nor int64.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: LESS_EQUAL
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, bool]
    note: The table says all types, but the kernel takes neither quantised int16 nor int64.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseKernel.cpp#L328
  - name: EXP
    releases: "21.08..23.02"
    status: unstated
    dtypes: [float32, float16]
    note: The kernel takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/f8f7ede7a01eb5cd9d06060b4d2f2d1404d93f29/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L134
  - name: LOG
    releases: "21.08..23.02"
    status: unstated
    dtypes: [float32, float16]
    note: The kernel takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/f8f7ede7a01eb5cd9d06060b4d2f2d1404d93f29/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L134
  - name: RSQRT
    releases: "21.08..23.02"
    status: unstated
    dtypes: [float32, float16]
    note: The kernel takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/f8f7ede7a01eb5cd9d06060b4d2f2d1404d93f29/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L134
  - name: SIN
    releases: "21.11..23.02"
    status: unstated
    dtypes: [float32, float16]
    note: The kernel takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/f8f7ede7a01eb5cd9d06060b4d2f2d1404d93f29/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L134
  - name: EXP
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The kernel has 8-bit look-up tables, and takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L95
  - name: LOG
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The kernel has 8-bit look-up tables, and takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L95
  - name: RSQRT
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The kernel has 8-bit look-up tables, and takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L95
  - name: SIN
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The kernel has 8-bit look-up tables, and takes int32 only for ABS and NEG.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L95
  - name: ABS
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32]
    note: The kernel has 8-bit look-up tables.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L95
  - name: NEG
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32]
    note: The kernel has 8-bit look-up tables.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuElementwiseUnaryKernel.cpp#L95
  - name: SQRT
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16]
    note: It runs as an activation, which has no integer form of it.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuActivationKernel.cpp#L148
  - name: RELU
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The activation kernel has no int16 form of it.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuActivationKernel.cpp#L153
  - name: L2_POOL_2D
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16]
    note: The kernel refuses quantised L2 pooling.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuPool2dKernel.cpp#L194
  - name: BATCH_MATMUL
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The operator also takes float16 and uint8.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/operators/CpuMatMul.cpp#L105
  - name: CAST
    releases: "23.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int32, int64, bool]
    note: The kernel also casts from int64 and from plain bytes.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuCastKernel.cpp#L147
  - name: UNIDIRECTIONAL_SEQUENCE_LSTM
    releases: "22.05.."
    status: unstated
    dtypes: [float32, int8]
    note: An int8 node goes to a workload of its own.
    url: https://github.com/ARM-software/armnn/blob/fb1fb168736df22e09ac1748c1cb5a1f96520cb3/src/backends/neon/workloads/NeonUnidirectionalSequenceLstmWorkload.cpp#L764
  - name: MIRROR_PAD
    releases: "21.11.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The padding is joined on by concatenation, whose depth kernel takes only these.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/cpu/kernels/CpuConcatenateDepthKernel.cpp#L184
  - name: PAD
    releases: "22.02.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int16, int32]
    note: Arm NN can build the padding value only in these types.
    url: https://github.com/ARM-software/armnn/blob/fb1fb168736df22e09ac1748c1cb5a1f96520cb3/src/backends/aclCommon/ArmComputeTensorUtils.cpp#L437
  - name: PADV2
    releases: "22.02.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int16, int32]
    note: Arm NN can build the padding value only in these types.
    url: https://github.com/ARM-software/armnn/blob/fb1fb168736df22e09ac1748c1cb5a1f96520cb3/src/backends/aclCommon/ArmComputeTensorUtils.cpp#L437
- source: armnn-kernel-types
  backends: [armnn-gpuacc]
  claims:
  - name: DIV
    releases: "21.05.."
    status: unstated
    dtypes: [float32, float16, int32]
    note: The division kernel also takes int32.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/gpu/cl/kernels/ClElementwiseKernel.cpp#L129
  - name: NEG
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16, int32]
    note: The kernel also negates int32.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/gpu/cl/kernels/ClElementwiseUnaryKernel.cpp#L54
  - name: RSQRT
    releases: "23.05.."
    status: unstated
    dtypes: [float32, float16, int8, uint8]
    note: The kernel also takes 8-bit inputs.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/gpu/cl/kernels/ClElementwiseUnaryKernel.cpp#L58
  - name: SQUARED_DIFFERENCE
    releases: "23.08.."
    status: unstated
    dtypes: [float32, float16, int8, uint8, int16, int32]
    note: It shares the kernel of MAXIMUM, not that of POW.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/gpu/cl/kernels/ClElementwiseKernel.cpp#L157
  - name: L2_POOL_2D
    releases: "21.08.."
    status: unstated
    dtypes: [float32, float16]
    note: The kernel refuses quantised L2 pooling.
    url: https://github.com/ARM-software/ComputeLibrary/blob/bc89a0b690200750040770bda0981f4a37b389c4/src/gpu/cl/kernels/ClPool2dKernel.cpp#L57
