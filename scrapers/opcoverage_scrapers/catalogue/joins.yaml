# Curated: which operator each NNAPI and ONNX name means, where the rule in names.py does not say.

# An NNAPI operation that is not listed here is the operator of its own name.
nnapi:
  ARGMAX: ARG_MAX
  ARGMIN: ARG_MIN
  PAD_V2: PADV2
  RANDOM_MULTINOMIAL: MULTINOMIAL
  REDUCE_SUM: SUM
  RELU1: RELU_N1_TO_1
  REVERSE: REVERSE_V2
  TRANSPOSE_CONV_2D: TRANSPOSE_CONV

# ONNX operators that mean the same as their TFLite or NNAPI namesake. Any other namesake takes ONNX_.
onnx_namesakes: [Abs, Add, ArgMax, ArgMin, Cast, Ceil, Cos, DepthToSpace, Div, Elu, Equal, Exp, Floor, Gather,
  GatherND, Gelu, Greater, HardSwish, If, InstanceNormalization, LeakyRelu, Less, Log, LogSoftmax, Mul,
  Multinomial, Neg, OneHot, Pow, RandomUniform, Range, ReduceMax, ReduceMin, ReduceProd, Relu, Reshape,
  ReverseSequence, RoiAlign, Round, Shape, Sign, Sin, Softmax, SpaceToDepth, Sqrt, Squeeze, Sub, Tanh, Tile,
  Transpose, Unique]

# `defining` holds special cases that the ONNX operator always covers; `family`, variants that a backend may lack.
onnx:
  And: LOGICAL_AND
  AveragePool:
    operators: [AVERAGE_POOL_2D]
    family: [AVERAGE_POOL_1D, AVERAGE_POOL_3D]
    when:
      AVERAGE_POOL_1D: len(options.kernel_shape) == 1
      AVERAGE_POOL_3D: len(options.kernel_shape) == 3
  BitCast: BITCAST
  BitShift: {operators: [BIT_SHIFT], family: [RIGHT_SHIFT]}
  BitwiseXor: BITWISE_XOR
  Clip: {operators: [CLIP], defining: [RELU6, RELU_0_TO_1, RELU_N1_TO_1]}
  Col2Im: COL2IM
  Concat: CONCATENATION
  ConstantOfShape: FILL
  Conv:
    operators: [CONV_2D]
    family: [CONV_1D, CONV_3D, DEPTHWISE_CONV_2D, GROUPED_CONV_2D]
    when:
      CONV_1D: weights.rank == 3
      CONV_3D: weights.rank == 5
      DEPTHWISE_CONV_2D: weights.rank == 4 and options.group > 1 and weights.shape[1] == 1
      GROUPED_CONV_2D: weights.rank == 4 and options.group > 1 and weights.shape[1] > 1
  ConvTranspose:
    operators: [TRANSPOSE_CONV]
    family: [CONV_1D_TRANSPOSE, CONV_3D_TRANSPOSE]
    when:
      CONV_1D_TRANSPOSE: weights.rank == 3
      CONV_3D_TRANSPOSE: weights.rank == 5
  CumProd: CUMPROD
  CumSum: CUMSUM
  DequantizeLinear: DEQUANTIZE
  Expand: BROADCAST_TO
  GeGLU: GEGLU
  Gemm: {operators: [FULLY_CONNECTED, GEMM]}
  GreaterOrEqual: GREATER_EQUAL
  GroupedMatMul: GROUPED_MATMUL
  IsNaN: IS_NAN
  LRN: LOCAL_RESPONSE_NORMALIZATION
  LSTM:
    operators: [UNIDIRECTIONAL_SEQUENCE_LSTM]
    defining: [LSTM]
    family: [BIDIRECTIONAL_SEQUENCE_LSTM]
    when:
      BIDIRECTIONAL_SEQUENCE_LSTM: options.direction == 'bidirectional'
  LessOrEqual: LESS_EQUAL
  LogCumSumExp: LOG_CUMSUM_EXP
  LpNormalization: {operators: [LP_NORMALIZATION], defining: [L2_NORMALIZATION]}
  MatMul: {operators: [BATCH_MATMUL], family: [FULLY_CONNECTED]}
  MatMulInteger: MATMUL_INTEGER
  Max: MAXIMUM
  MaxPool:
    operators: [MAX_POOL_2D]
    family: [MAX_POOL_1D, MAX_POOL_3D]
    when:
      MAX_POOL_1D: len(options.kernel_shape) == 1
      MAX_POOL_3D: len(options.kernel_shape) == 3
  MaxRoiPool: ROI_POOLING
  Min: MINIMUM
  Mod:
    operators: [FLOOR_MOD]
    family: [FMOD]
    when:
      FMOD: options.fmod == 1
  Not: LOGICAL_NOT
  Or: LOGICAL_OR
  PRelu: PRELU
  Pad:
    operators: [PAD]
    family: [EDGE_PAD, MIRROR_PAD, PADV2, WRAP_PAD]
    when:
      EDGE_PAD: options.mode == 'edge'
      MIRROR_PAD: options.mode == 'reflect'
      PADV2: >-
        options.mode == 'constant' and (options.value != 0 if version < 11 else constant_values.present
        and (not constant_values.constant or any(v != 0 for v in constant_values.values)))
      WRAP_PAD: options.mode == 'wrap'
  QLinearConv: QLINEAR_CONV
  QLinearMatMul: QLINEAR_MATMUL
  QuantizeLinear: QUANTIZE
  RNN:
    operators: [UNIDIRECTIONAL_SEQUENCE_RNN]
    defining: [RNN]
    family: [BIDIRECTIONAL_SEQUENCE_RNN]
    when:
      BIDIRECTIONAL_SEQUENCE_RNN: options.direction == 'bidirectional'
  RandomNormal: {operators: [RANDOM_NORMAL], defining: [RANDOM_STANDARD_NORMAL]}
  ReduceMean: MEAN
  ReduceSum: SUM
  Resize:
    operators: [RESIZE_BILINEAR]
    family: [RESIZE_BICUBIC, RESIZE_NEAREST_NEIGHBOR]
    when:
      RESIZE_BICUBIC: options.mode == 'cubic'
      RESIZE_NEAREST_NEIGHBOR: options.mode == 'nearest'
  Sigmoid: LOGISTIC
  Slice:
    operators: [SLICE]
    family: [STRIDED_SLICE]
    when:
      STRIDED_SLICE: strides.present and (not strides.constant or any(s != 1 for s in strides.values))
  Split: {operators: [SPLIT], defining: [SPLIT_V]}
  Sum: ADD_N
  SwiGLU: SWIGLU
  TopK: TOPK_V2
  Unsqueeze: EXPAND_DIMS
  Where: SELECT_V2
  Xor: LOGICAL_XOR

# TFLite builtin codes that name no operator.
tflite_ignored:
  PLACEHOLDER_FOR_GREATER_OP_CODES: Marks an operator code too large for the old 8-bit field.
