format: 1
notes:
- release: "18.05"
  kind: fix
  text: Pooling gives right results when its window is not square.
  operators: [AVERAGE_POOL_2D, L2_POOL_2D, MAX_POOL_2D]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v18.05]
- release: "18.05"
  kind: feature
  text: MUL broadcasts its operands.
  operators: [MUL]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v18.05]
- release: "18.05"
  kind: feature
  text: Rank-4 tensors can be joined along any axis. Ranks 1 and 2 still cannot be joined.
  operators: [CONCATENATION]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v18.05]
- release: "18.08"
  kind: fix
  text: A broadcasting MUL is converted correctly.
  operators: [MUL]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v18.08]
- release: "18.08"
  kind: feature
  text: Networks can compute in float16, and the optimiser can reduce float32 networks to it.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v18.08]
- release: "19.02"
  kind: fix
  text: An LSTM may leave out its optional inputs.
  operators: [LSTM]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v19.02]
- release: "19.02"
  kind: fix
  text: A failure to convert fully connected layers is fixed.
  operators: [FULLY_CONNECTED]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v19.02]
- release: "19.02"
  kind: behaviour
  text: Some paddings of the new SPACE_TO_BATCH_ND are misread.
  operators: [SPACE_TO_BATCH_ND]
  backends: [armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v19.02]
- release: "19.08.1"
  kind: fix
  text: Errors and crashes in Android 10's compatibility tests are fixed, as are those with NCHW or float16 inputs.
  operators: [ADD, CONCATENATION, L2_POOL_2D, MUL, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, SPACE_TO_DEPTH]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v19.08.1]
- release: "19.11"
  kind: feature
  text: Convolutions take weights that are quantised per channel.
  operators: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
  backends: [armnn-cpuref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v19.11]
- release: "19.11.1"
  kind: fix
  text: Errors and crashes in Android 10's compatibility tests are fixed, including those that 19.08.1 had fixed.
  operators: [ABS, CONCATENATION, L2_POOL_2D, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, RSQRT, SPACE_TO_DEPTH, SQRT]
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/releases/tag/v19.11.1]
- release: "21.05"
  kind: removal
  text: The TensorFlow and Caffe parsers and the quantiser tool are gone. Convert such models to TFLite or ONNX.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.05]
- release: "21.08"
  kind: behaviour
  text: Depthwise weights are laid out as [1, H, W, I*M]. Code that builds the layer with [M, I, H, W] must change.
  operators: [DEPTHWISE_CONV_2D]
  backends: [armnn-cpuref, armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.08]
- release: "21.08"
  kind: feature
  text: Weights and biases need not be constant.
  operators: [FULLY_CONNECTED]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.08]
- release: "21.08"
  kind: feature
  text: A reduction may cover several axes.
  operators: [REDUCE_MAX, REDUCE_MIN, SUM]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.08]
- release: "21.08"
  kind: behaviour
  text: The optimiser folds a PAD into the depthwise convolution after it.
  operators: [DEPTHWISE_CONV_2D, PAD]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.08]
- release: "21.11"
  kind: feature
  text: A size of -1 means the rest of the axis.
  operators: [SLICE]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.11]
- release: "21.11"
  kind: feature
  text: Clip's bounds may be attributes.
  operators: [CLIP]
  backends: [armnn-onnx-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v21.11]
- release: "22.05"
  kind: behaviour
  text: The weights and biases of convolutions and fully connected layers arrive as inputs, from constant layers.
  operators: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
  backends: [armnn-cpuref, armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v22.05]
- release: "22.08"
  kind: fix
  text: The optimiser applies the scale and zero point when it dequantises an int8 constant. 22.05 left them out.
  operators: [DEQUANTIZE]
  evidence:
  - https://github.com/ARM-software/armnn/blob/7bbb79b53f95af00cfbf888fd97b1bdca81612ed/src/armnn/optimizations/ConvertConstDequantisationLayersToConstLayers.hpp
  - https://github.com/ARM-software/armnn/blob/0ba0b2bf80f1d7aff1eff8de2b67eb04081b2af0/src/armnn/optimizations/ConvertConstDequantisationLayersToConstLayers.hpp
- release: "22.11"
  kind: fix
  text: A slice whose size has no stored data no longer stops the model from loading.
  operators: [SLICE]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v22.11]
- release: "22.11"
  kind: behaviour
  text: TFLite's adjoint options are read as transposes.
  operators: [BATCH_MATMUL]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v22.11]
- release: "22.11"
  kind: feature
  text: The output's shape signature may contain -1.
  operators: [RESHAPE]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v22.11]
- release: "23.02"
  kind: feature
  text: BATCH_MATMUL takes rank 4.
  operators: [BATCH_MATMUL]
  backends: [armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.02]
- release: "23.02"
  kind: fix
  text: The target shape was sometimes computed wrongly.
  operators: [RESHAPE]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.02]
- release: "23.02"
  kind: fix
  text: The output of a fully connected layer is given its right shape.
  operators: [FULLY_CONNECTED]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.02]
- release: "23.02"
  kind: fix
  text: Some permutations were passed to the Compute Library wrongly.
  operators: [TRANSPOSE]
  backends: [armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.02]
- release: "23.05"
  kind: feature
  text: The weights need not be constant.
  operators: [FULLY_CONNECTED]
  backends: [armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: feature
  text: BATCH_TO_SPACE_ND can crop.
  operators: [BATCH_TO_SPACE_ND]
  backends: [armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: behaviour
  text: In float32, BATCH_MATMUL runs on a different Compute Library kernel.
  operators: [BATCH_MATMUL]
  backends: [armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: feature
  text: The delegate also comes as an opaque delegate.
  backends: [armnn-delegate]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: fix
  text: The output shape that the parser computes is no longer lost.
  operators: [SQUEEZE]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: fix
  text: An output shape that is not constant no longer crashes the parser.
  operators: [TRANSPOSE_CONV]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: fix
  text: Negative axes are read correctly.
  operators: [MEAN]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: feature
  text: MatMul takes inputs above rank 2.
  operators: [BATCH_MATMUL]
  backends: [armnn-onnx-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: behaviour
  text: One ElementwiseBinary layer stands in for six arithmetic layers, so logs and profiles name it instead.
  operators: [ADD, DIV, MAXIMUM, MINIMUM, MUL, SUB]
  backends: [armnn-cpuref, armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.05"
  kind: behaviour
  text: A tensor that is given no quantisation scale has scale 1, where it had 0.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.05]
- release: "23.11"
  kind: behaviour
  text: The optimiser drops a BROADCAST_TO that feeds an elementwise layer.
  operators: [BROADCAST_TO]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.11]
- release: "23.11"
  kind: behaviour
  text: ADD, MUL and ADD in a row, with or without a RELU, run as one fused layer.
  operators: [ADD, MUL]
  backends: [armnn-cpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.11]
- release: "23.11"
  kind: behaviour
  text: The parser skips validation subgraphs.
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.11]
- release: "23.11"
  kind: fix
  text: A fault in UNIDIRECTIONAL_SEQUENCE_LSTM is fixed.
  operators: [UNIDIRECTIONAL_SEQUENCE_LSTM]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.11]
- release: "23.11"
  kind: fix
  text: Reshapes and concatenations could give wrong results.
  operators: [CONCATENATION, RESHAPE]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.11]
- release: "23.11"
  kind: fix
  text: Needless limits on quantisation parameters are lifted.
  operators: [PRELU, SQUARED_DIFFERENCE]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v23.11]
- release: "24.02"
  kind: behaviour
  text: The optimiser drops the reshapes that it can.
  operators: [RESHAPE]
  backends: [armnn-cpuref, armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.02]
- release: "24.02"
  kind: fix
  text: Resizing with aligned corners no longer leaks memory while profiling.
  operators: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
  backends: [armnn-cpuref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.02]
- release: "24.05"
  kind: behaviour
  text: The Compute Library is built with its OpenMP scheduler by default.
  backends: [armnn-cpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.05]
- release: "24.05"
  kind: behaviour
  text: The mappings follow version 0.80 of TOSA.
  backends: [armnn-tosaref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.05]
- release: "24.05"
  kind: feature
  text: LEAKY_RELU takes float16.
  operators: [LEAKY_RELU]
  backends: [armnn-tosaref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.05]
- release: "24.05"
  kind: fix
  text: Quantised convolutions are mapped correctly.
  operators: [CONV_2D]
  backends: [armnn-tosaref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.05]
- release: "24.05"
  kind: fix
  text: Comparisons broadcast their operands consistently.
  operators: [EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, NOT_EQUAL]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.05]
- release: "24.05"
  kind: behaviour
  text: A quantisation scale of 0 is no longer refused.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.05]
- release: "24.08"
  kind: removal
  text: >-
    The Android driver has no release after 24.05, where its repository's history ends. We know of no notice of its
    removal, nor whether that driver builds against a later Arm NN.
  backends: [armnn-nnapi]
  evidence: [https://github.com/ARM-software/android-nn-driver/tags]
- release: "24.08"
  kind: feature
  text: ADD, MAXIMUM, MUL and SUB take quantised tensors.
  operators: [ADD, MAXIMUM, MUL, SUB]
  backends: [armnn-tosaref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.08]
- release: "24.08"
  kind: fix
  text: STRIDED_SLICE no longer goes out of bounds.
  operators: [STRIDED_SLICE]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.08]
- release: "24.08"
  kind: fix
  text: Tensors of unspecified rank no longer cause errors.
  backends: [armnn-delegate]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.08]
- release: "24.08"
  kind: fix
  text: BATCH_MATMUL and RESHAPE no longer fail TFLite's tests for delegates.
  operators: [BATCH_MATMUL, RESHAPE]
  backends: [armnn-delegate]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.08]
- release: "24.08"
  kind: fix
  text: Reading a tensor that is quantised per axis no longer raises a floating-point exception.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.08]
- release: "24.11"
  kind: behaviour
  text: >-
    FLOOR_DIV is one layer, where it was a division and a floor. On int32 it now rounds down; before, no floor
    followed the division, so results can change for negative quotients.
  operators: [FLOOR_DIV]
  backends: [armnn-cpuref, armnn-cpuacc, armnn-gpuacc]
  evidence:
  - https://github.com/ARM-software/armnn/blob/88a149f8278e54a50c51392185ab154b56e001d1/src/backends/neon/workloads/NeonFloorDivWorkload.cpp
  - https://github.com/ARM-software/armnn/blob/fb1fb168736df22e09ac1748c1cb5a1f96520cb3/delegate/classic/src/ElementwiseBinary.hpp#L252
- release: "24.11"
  kind: behaviour
  text: Layers can be assigned to a backend all together or not at all. Check where your model's layers now run.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.11]
- release: "24.11"
  kind: behaviour
  text: Arm NN recognises TFLite turbo models and runs them in turbo mode. Compare their outputs with 24.08's.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.11]
- release: "24.11"
  kind: behaviour
  text: The ABI breaks, as BackendRegistry grows and BinaryOperation gains FloorDiv. Rebuild applications and backends.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.11]
- release: "24.11"
  kind: behaviour
  text: ExecuteNetwork can choose the GPU backend itself, and its output comparisons return a result.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.11]
- release: "24.11"
  kind: removal
  text: The Arm NN Converter tool is gone. The support library, which has a class named Converter, stays until 25.02.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v24.11]
- release: "25.02"
  kind: fix
  text: Faults in the TOSA mappings of DEQUANTIZE, LEAKY_RELU, PACK, QUANTIZE and STRIDED_SLICE are fixed.
  operators: [DEQUANTIZE, LEAKY_RELU, PACK, QUANTIZE, STRIDED_SLICE]
  backends: [armnn-tosaref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.02]
- release: "25.02"
  kind: fix
  text: An activation is fused only into a layer of its own subgraph.
  backends: [armnn-cpuacc, armnn-gpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.02]
- release: "25.02"
  kind: fix
  text: A fault in recognising TFLite turbo models is fixed.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.02]
- release: "25.02"
  kind: removal
  text: The support library and its shim are gone. On Android, use the TFLite delegate.
  backends: [armnn-support-library]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.02]
- release: "25.02"
  kind: removal
  text: The asynchronous API and the thread pool are gone, which breaks the ABI.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.02]
- release: "25.02"
  kind: removal
  text: The PyArmNN bindings are gone. From Python, load the TFLite delegate.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.02]
- release: "25.11"
  kind: feature
  text: GREATER_EQUAL gains the Boolean type.
  operators: [GREATER_EQUAL]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "25.11"
  kind: feature
  text: TRANSPOSE_CONV may have a bias.
  operators: [TRANSPOSE_CONV]
  backends: [armnn-delegate]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "25.11"
  kind: behaviour
  text: The parser reads LiteRT's schema, and checks a model's buffers.
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "25.11"
  kind: fix
  text: An input of the wrong type no longer overflows a buffer in the parser.
  operators: [SPACE_TO_BATCH_ND]
  backends: [armnn-tflite-parser]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "25.11"
  kind: fix
  text: Faults in the SME softmax kernels are fixed, for large float32 inputs and for int8.
  operators: [SOFTMAX]
  backends: [armnn-cpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "25.11"
  kind: fix
  text: Results are closer to those of TFLite's reference kernels.
  operators: [ADD, MUL, SUB]
  backends: [armnn-tosaref]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "25.11"
  kind: behaviour
  text: Arm now calls Arm NN a legacy project.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v25.11]
- release: "26.07"
  kind: behaviour
  text: CpuAcc chooses between SME and SVE kernels by shape.
  backends: [armnn-cpuacc]
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v26.07]
- release: "26.07"
  kind: fix
  text: Android binaries are built for 16 KB pages.
  evidence: [https://github.com/ARM-software/armnn/releases/tag/v26.07]
