# The front ends' lists as published for 24.05, 24.11 and 26.07. They add SCATTER_ND to those of 24.02.
# The support library's last converter, of 24.11, has the same cases as that of 24.02.
format: 1
sources:
- id: armnn-published-delegate-page
  title: Arm NN's published page on the TFLite delegate
  method: docs
  exhaustive: true
  vocabulary: armnn-tflite-pages
  url: https://github.com/ARM-software/armnn/blob/1dc83febfb76d6a770bdf3ba16c4034a970c2320/24.05/delegate.html
  credit: Arm Ltd
  licence: MIT
- id: armnn-published-tflite-parser-page
  title: Arm NN's published page on the TFLite parser
  method: docs
  exhaustive: true
  vocabulary: armnn-tflite-pages
  url: https://github.com/ARM-software/armnn/blob/1dc83febfb76d6a770bdf3ba16c4034a970c2320/24.05/parsers.html
  credit: Arm Ltd
  licence: MIT
- id: armnn-published-onnx-parser-page
  title: Arm NN's published page on the ONNX parser
  method: docs
  exhaustive: true
  vocabulary: onnx
  url: https://github.com/ARM-software/armnn/blob/1dc83febfb76d6a770bdf3ba16c4034a970c2320/24.05/parsers.html
  credit: Arm Ltd
  licence: MIT
- id: armnn-published-converter
  title: The support library's converter, as the API reference lists it
  method: code
  exhaustive: true
  vocabulary: nnapi
  url: https://github.com/ARM-software/armnn/blob/02f90bb3897241eb85d3834d02372aee6ead8f8d/24.11/classarmnn__driver_1_1_converter.html
  credit: Arm Ltd
  licence: MIT
listings:
- source: armnn-published-delegate-page
  backends: [armnn-delegate]
  seen:
  - {releases: "24.05", url: "https://github.com/ARM-software/armnn/blob/1dc83febfb76d6a770bdf3ba16c4034a970c2320/24.05/delegate.html"}
  - {releases: "24.11", url: "https://github.com/ARM-software/armnn/blob/02f90bb3897241eb85d3834d02372aee6ead8f8d/24.11/delegate.html"}
  - {releases: "26.07", url: "https://github.com/ARM-software/armnn/blob/06db5213ff8beee62ee6c7231c02979ef69a6ca9/26.07/delegate.html"}
  claims:
  - {name: ABS}
  - {name: ADD}
  - {name: ARG_MAX}
  - {name: ARG_MIN}
  - {name: AVERAGE_POOL_2D}
  - {name: AVERAGE_POOL_3D}
  - {name: BATCH_MATMUL}
  - {name: BATCH_TO_SPACE_ND}
  - {name: BROADCAST_TO}
  - {name: CAST}
  - {name: CEIL}
  - {name: CONCATENATION}
  - {name: CONV_2D}
  - {name: CONV_3D}
  - {name: DEPTHWISE_CONV_2D}
  - {name: DEPTH_TO_SPACE}
  - {name: DEQUANTIZE}
  - {name: DIV}
  - {name: ELU}
  - {name: EQUAL}
  - {name: EXP}
  - {name: EXPAND_DIMS}
  - {name: FILL}
  - {name: FLOOR}
  - {name: FLOOR_DIV}
  - {name: FULLY_CONNECTED}
  - {name: GATHER}
  - {name: GATHER_ND}
  - {name: GELU}
  - {name: GREATER}
  - {name: GREATER_EQUAL}
  - {name: HARD_SWISH}
  - {name: L2_NORMALIZATION}
  - {name: L2_POOL_2D}
  - {name: LESS}
  - {name: LESS_EQUAL}
  - {name: LOCAL_RESPONSE_NORMALIZATION}
  - {name: LOG}
  - {name: LOGICAL_AND}
  - {name: LOGICAL_NOT}
  - {name: LOGICAL_OR}
  - {name: LOGISTIC}
  - {name: LOG_SOFTMAX}
  - {name: LSTM}
  - {name: MAXIMUM}
  - {name: MAX_POOL_2D}
  - {name: MAX_POOL_3D}
  - {name: MEAN}
  - {name: MINIMUM}
  - {name: MIRROR_PAD}
  - {name: MUL}
  - {name: NEG}
  - {name: NOT_EQUAL}
  - {name: PACK}
  - {name: PAD}
  - {name: PADV2}
  - {name: POW}
  - {name: PRELU}
  - {name: QUANTIZE}
  - {name: RANK}
  - {name: REDUCE_MAX}
  - {name: REDUCE_MIN}
  - {name: REDUCE_PROD}
  - {name: RELU}
  - {name: RELU6}
  - {name: RELU_N1_TO_1}
  - {name: RESHAPE}
  - {name: RESIZE_BILINEAR}
  - {name: RESIZE_NEAREST_NEIGHBOR}
  - {name: REVERSEV2}
  - {name: RSQRT}
  - {name: SCATTERND}
  - {name: SHAPE}
  - {name: SIN}
  - {name: SLICE}
  - {name: SOFTMAX}
  - {name: SPACE_TO_BATCH_ND}
  - {name: SPACE_TO_DEPTH}
  - {name: SPLIT}
  - {name: SPLIT_V}
  - {name: SQRT}
  - {name: SQUARE_DIFFERENCE}
  - {name: SQUEEZE}
  - {name: STRIDED_SLICE}
  - {name: SUB}
  - {name: SUM}
  - {name: TANH}
  - {name: TILE}
  - {name: TRANSPOSE}
  - {name: TRANSPOSE_CONV}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM}
  - {name: UNPACK}
- source: armnn-published-tflite-parser-page
  backends: [armnn-tflite-parser]
  seen:
  - {releases: "24.05", url: "https://github.com/ARM-software/armnn/blob/1dc83febfb76d6a770bdf3ba16c4034a970c2320/24.05/parsers.html"}
  - {releases: "24.11", url: "https://github.com/ARM-software/armnn/blob/02f90bb3897241eb85d3834d02372aee6ead8f8d/24.11/parsers.html"}
  - {releases: "26.07", url: "https://github.com/ARM-software/armnn/blob/06db5213ff8beee62ee6c7231c02979ef69a6ca9/26.07/parsers.html"}
  claims:
  - {name: ABS}
  - {name: ADD}
  - {name: ARG_MAX}
  - {name: ARG_MIN}
  - {name: AVERAGE_POOL_2D}
  - {name: BATCH_TO_SPACE}
  - {name: BROADCAST_TO}
  - {name: CAST}
  - {name: CEIL}
  - {name: CONCATENATION}
  - {name: CONV_2D}
  - {name: CONV_3D}
  - {name: DEPTHWISE_CONV_2D}
  - {name: DEPTH_TO_SPACE}
  - {name: DEQUANTIZE}
  - {name: DIV}
  - {name: ELU}
  - {name: EQUAL}
  - {name: EXP}
  - {name: EXPAND_DIMS}
  - {name: FLOOR_DIV}
  - {name: FULLY_CONNECTED}
  - {name: GATHER}
  - {name: GATHER_ND}
  - {name: GELU}
  - {name: GREATER}
  - {name: GREATER_EQUAL}
  - {name: HARD_SWISH}
  - {name: L2_NORMALIZATION}
  - {name: LEAKY_RELU}
  - {name: LESS}
  - {name: LESS_EQUAL}
  - {name: LOG}
  - {name: LOGICAL_NOT}
  - {name: LOGISTIC}
  - {name: LOG_SOFTMAX}
  - {name: MAXIMUM}
  - {name: MAX_POOL_2D}
  - {name: MEAN}
  - {name: MINIMUM}
  - {name: MIRROR_PAD}
  - {name: MUL}
  - {name: NEG}
  - {name: NOT_EQUAL}
  - {name: PACK}
  - {name: PAD}
  - {name: PADV2}
  - {name: POW}
  - {name: PRELU}
  - {name: QUANTIZE}
  - {name: REDUCE_MAX}
  - {name: REDUCE_MIN}
  - {name: REDUCE_PROD}
  - {name: RELU}
  - {name: RELU6}
  - {name: RESHAPE}
  - {name: RESIZE_BILINEAR}
  - {name: RESIZE_NEAREST_NEIGHBOR}
  - {name: REVERSE_V2}
  - {name: RSQRT}
  - {name: SCATTER_ND}
  - {name: SHAPE}
  - {name: SIN}
  - {name: SLICE}
  - {name: SOFTMAX}
  - {name: SPACE_TO_BATCH}
  - {name: SPACE_TO_DEPTH}
  - {name: SPLIT}
  - {name: SPLIT_V}
  - {name: SQRT}
  - {name: SQUARE}
  - {name: SQUARE_DIFFERENCE}
  - {name: SQUEEZE}
  - {name: STRIDED_SLICE}
  - {name: SUB}
  - {name: SUM}
  - {name: TANH}
  - {name: TFLite_Detection_PostProcess}
  - {name: TILE}
  - {name: TRANSPOSE}
  - {name: TRANSPOSE_CONV}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM}
  - {name: UNPACK}
- source: armnn-published-onnx-parser-page
  backends: [armnn-onnx-parser]
  seen:
  - {releases: "24.05", url: "https://github.com/ARM-software/armnn/blob/1dc83febfb76d6a770bdf3ba16c4034a970c2320/24.05/parsers.html"}
  - {releases: "24.11", url: "https://github.com/ARM-software/armnn/blob/02f90bb3897241eb85d3834d02372aee6ead8f8d/24.11/parsers.html"}
  - {releases: "26.07", url: "https://github.com/ARM-software/armnn/blob/06db5213ff8beee62ee6c7231c02979ef69a6ca9/26.07/parsers.html"}
  claims:
  - {name: Add}
  - {name: AveragePool}
  - {name: BatchNormalization}
  - {name: Clip}
  - {name: Concat}
  - {name: Constant}
  - {name: Conv}
  - {name: Flatten}
  - {name: Gather}
  - {name: Gemm}
  - {name: GlobalAveragePool}
  - {name: LeakyRelu}
  - {name: MatMul}
  - {name: MaxPool}
  - {name: Relu}
  - {name: Reshape}
  - {name: Shape}
  - {name: Sigmoid}
  - {name: Tanh}
  - {name: Unsqueeze}
- source: armnn-published-converter
  backends: [armnn-support-library]
  seen:
  - {releases: "24.11"}
  claims:
  - {name: ABS}
  - {name: ADD}
  - {name: ARGMAX}
  - {name: ARGMIN}
  - {name: AVERAGE_POOL_2D}
  - {name: BATCH_MATMUL}
  - {name: BATCH_TO_SPACE_ND}
  - {name: CAST}
  - {name: CONCATENATION}
  - {name: CONV_2D}
  - {name: DEPTHWISE_CONV_2D}
  - {name: DEPTH_TO_SPACE}
  - {name: DEQUANTIZE}
  - {name: DIV}
  - {name: ELU}
  - {name: EQUAL}
  - {name: EXP}
  - {name: EXPAND_DIMS}
  - {name: FILL}
  - {name: FLOOR}
  - {name: FULLY_CONNECTED}
  - {name: GATHER}
  - {name: GREATER}
  - {name: GREATER_EQUAL}
  - {name: GROUPED_CONV_2D}
  - {name: HARD_SWISH}
  - {name: INSTANCE_NORMALIZATION}
  - {name: L2_NORMALIZATION}
  - {name: L2_POOL_2D}
  - {name: LESS}
  - {name: LESS_EQUAL}
  - {name: LOCAL_RESPONSE_NORMALIZATION}
  - {name: LOG}
  - {name: LOGICAL_AND}
  - {name: LOGICAL_NOT}
  - {name: LOGICAL_OR}
  - {name: LOGISTIC}
  - {name: LOG_SOFTMAX}
  - {name: LSTM}
  - {name: MAXIMUM}
  - {name: MAX_POOL_2D}
  - {name: MEAN}
  - {name: MINIMUM}
  - {name: MUL}
  - {name: NEG}
  - {name: NOT_EQUAL}
  - {name: PAD}
  - {name: PAD_V2}
  - {name: POW}
  - {name: PRELU}
  - {name: QUANTIZE}
  - {name: QUANTIZED_16BIT_LSTM}
  - {name: QUANTIZED_LSTM}
  - {name: RANK}
  - {name: REDUCE_MAX}
  - {name: REDUCE_MIN}
  - {name: REDUCE_PROD}
  - {name: REDUCE_SUM}
  - {name: RELU}
  - {name: RELU1}
  - {name: RELU6}
  - {name: RESHAPE}
  - {name: RESIZE_BILINEAR}
  - {name: RESIZE_NEAREST_NEIGHBOR}
  - {name: REVERSE}
  - {name: RSQRT}
  - {name: SIN}
  - {name: SOFTMAX}
  - {name: SPACE_TO_BATCH_ND}
  - {name: SPACE_TO_DEPTH}
  - {name: SQRT}
  - {name: SQUEEZE}
  - {name: STRIDED_SLICE}
  - {name: SUB}
  - {name: TANH}
  - {name: TILE}
  - {name: TRANSPOSE}
  - {name: TRANSPOSE_CONV_2D}
