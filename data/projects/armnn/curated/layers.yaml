format: 1
vocabularies:
- id: armnn-tflite
  title: Arm NN TFLite custom operator
  extends: tflite
  names:
    AveragePool3D: AVERAGE_POOL_3D
    MaxPool3D: MAX_POOL_3D
    TFLite_Detection_PostProcess: DETECTION_POSTPROCESSING

# A layer that stands for several operators is written with its function: `Activation:ReLu`.
- id: armnn
  title: Arm NN layer
  spellings: ["*Layer", "LayerType::*", "Is*Supported"]
  names:
    Abs: ABS
    Activation:
      defining: [RELU]
      family: [RELU6, RELU_N1_TO_1, RELU_0_TO_1, CLIP, LOGISTIC, TANH, LEAKY_RELU, ELU, HARD_SWISH, GELU, SOFTPLUS, SQUARE, ABS, SQRT]
    Activation:Abs: ABS
    Activation:BoundedReLu: &bounded {operators: [RELU6, RELU_N1_TO_1, RELU_0_TO_1, CLIP]}
    Activation:Elu: ELU
    Activation:Gelu: GELU
    Activation:HardSwish: HARD_SWISH
    Activation:LeakyReLu: LEAKY_RELU
    Activation:Linear: {ignored: "Computes a * x + b, for which no model format has an operator."}
    Activation:ReLu: RELU
    Activation:Sigmoid: LOGISTIC
    Activation:SoftReLu: SOFTPLUS
    Activation:Sqrt: SQRT
    Activation:Square: SQUARE
    Activation:TanH: TANH
    Addition: ADD
    ArgMinMax: {operators: [ARG_MAX, ARG_MIN]}
    ArgMinMax:Max: ARG_MAX
    ArgMinMax:Min: ARG_MIN
    BatchMatMul: BATCH_MATMUL
    BatchNormalization: BATCH_NORMALIZATION
    BatchToSpaceNd: BATCH_TO_SPACE_ND
    BroadcastTo: BROADCAST_TO
    Cast: CAST
    ChannelShuffle: CHANNEL_SHUFFLE
    Comparison: {family: [EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL]}
    Comparison:Equal: EQUAL
    Comparison:Greater: GREATER
    Comparison:GreaterOrEqual: GREATER_EQUAL
    Comparison:Less: LESS
    Comparison:LessOrEqual: LESS_EQUAL
    Comparison:NotEqual: NOT_EQUAL
    Concat: CONCATENATION
    Constant: CONSTANT
    Convolution2d: CONV_2D
    Convolution3d: CONV_3D
    DepthToSpace: DEPTH_TO_SPACE
    DepthwiseConvolution2d: DEPTHWISE_CONV_2D
    Dequantize: DEQUANTIZE
    DetectionPostProcess: DETECTION_POSTPROCESSING
    Division: DIV
    ElementwiseBinary: {defining: [ADD, MUL], family: [SUB, DIV, MAXIMUM, MINIMUM, POW, SQUARED_DIFFERENCE, FLOOR_DIV]}
    ElementwiseBinary:Add: ADD
    ElementwiseBinary:Div: DIV
    ElementwiseBinary:FloorDiv: FLOOR_DIV
    ElementwiseBinary:Maximum: MAXIMUM
    ElementwiseBinary:Minimum: MINIMUM
    ElementwiseBinary:Mul: MUL
    ElementwiseBinary:Power: POW
    ElementwiseBinary:SqDiff: SQUARED_DIFFERENCE
    ElementwiseBinary:Sub: SUB
    ElementwiseUnary: {family: [ABS, CEIL, EXP, FLOOR, LOG, LOGICAL_NOT, NEG, RSQRT, SIN, SQRT]}
    ElementwiseUnary:Abs: ABS
    ElementwiseUnary:Ceil: CEIL
    ElementwiseUnary:Exp: EXP
    ElementwiseUnary:Floor: FLOOR
    ElementwiseUnary:Log: LOG
    ElementwiseUnary:LogicalNot: LOGICAL_NOT
    ElementwiseUnary:Neg: NEG
    ElementwiseUnary:Rsqrt: RSQRT
    ElementwiseUnary:Sin: SIN
    ElementwiseUnary:Sqrt: SQRT
    Equal: EQUAL
    FakeQuantization: FAKE_QUANT
    Fill: FILL
    Floor: FLOOR
    FullyConnected: FULLY_CONNECTED
    Gather: GATHER
    GatherNd: GATHER_ND
    Greater: GREATER
    InstanceNormalization: INSTANCE_NORMALIZATION
    L2Normalization: L2_NORMALIZATION
    LogSoftmax: LOG_SOFTMAX
    LogicalBinary: {operators: [LOGICAL_AND, LOGICAL_OR]}
    LogicalBinary:LogicalAnd: LOGICAL_AND
    LogicalBinary:LogicalOr: LOGICAL_OR
    Lstm: LSTM
    Maximum: MAXIMUM
    Mean: MEAN
    Merger: CONCATENATION
    Minimum: MINIMUM
    Multiplication: MUL
    Normalization: LOCAL_RESPONSE_NORMALIZATION
    Pad: {operators: [PAD], family: [PADV2, MIRROR_PAD]}
    Pad:Constant: {operators: [PAD, PADV2]}
    Pad:Reflect: MIRROR_PAD
    Pad:Symmetric: MIRROR_PAD
    Permute: TRANSPOSE
    Pooling2d: {operators: [MAX_POOL_2D, AVERAGE_POOL_2D], family: [L2_POOL_2D]}
    Pooling2d:Average: AVERAGE_POOL_2D
    Pooling2d:L2: L2_POOL_2D
    Pooling2d:Max: MAX_POOL_2D
    Pooling3d: {operators: [MAX_POOL_3D, AVERAGE_POOL_3D], family: [L2_POOL_3D]}
    Pooling3d:Average: AVERAGE_POOL_3D
    Pooling3d:L2: L2_POOL_3D
    Pooling3d:Max: MAX_POOL_3D
    Prelu: PRELU
    QLstm: QUANTIZED_LSTM
    Quantize: QUANTIZE
    QuantizedLstm: QUANTIZED_16BIT_LSTM
    Rank: RANK
    Reduce: {family: [SUM, MEAN, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD]}
    Reduce:Max: REDUCE_MAX
    Reduce:Mean: MEAN
    Reduce:Min: REDUCE_MIN
    Reduce:Prod: REDUCE_PROD
    Reduce:Sum: SUM
    Reshape: RESHAPE
    Resize: {operators: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]}
    Resize:Bilinear: RESIZE_BILINEAR
    Resize:NearestNeighbor: RESIZE_NEAREST_NEIGHBOR
    ResizeBilinear: RESIZE_BILINEAR
    ReverseV2: REVERSE_V2
    Rsqrt: RSQRT
    ScatterNd: SCATTER_ND
    Shape: SHAPE
    Slice: SLICE
    Softmax: SOFTMAX
    SpaceToBatchNd: SPACE_TO_BATCH_ND
    SpaceToDepth: SPACE_TO_DEPTH
    Splitter: {operators: [SPLIT, SPLIT_V]}
    Stack: PACK
    StridedSlice: STRIDED_SLICE
    Subtraction: SUB
    Tile: TILE
    Transpose: TRANSPOSE
    TransposeConvolution2d: TRANSPOSE_CONV
    UnidirectionalSequenceLstm: UNIDIRECTIONAL_SEQUENCE_LSTM

    # Functions that logs and users name without their layer.
    BoundedReLu: *bounded
    GreaterOrEqual: GREATER_EQUAL
    LeakyReLu: LEAKY_RELU
    LessOrEqual: LESS_EQUAL
    LogicalAnd: LOGICAL_AND
    LogicalNot: LOGICAL_NOT
    LogicalOr: LOGICAL_OR
    NotEqual: NOT_EQUAL
    Power: POW
    ReLu: RELU
    Sigmoid: LOGISTIC
    SoftReLu: SOFTPLUS
    SqDiff: SQUARED_DIFFERENCE
    TanH: TANH

    ConvertBf16ToFp32: &precision {ignored: The optimiser inserts it between layers of different precision.}
    ConvertFp16ToFp32: *precision
    ConvertFp32ToBf16: *precision
    ConvertFp32ToFp16: *precision
    Debug: {ignored: Prints tensors.}
    Fused: &compiled {ignored: Holds layers that a backend has already accepted and combined.}
    Input: &binding {ignored: Binds one of the model's inputs or outputs.}
    Map: &memory {ignored: Moves or maps memory.}
    MemCopy: *memory
    MemImport: *memory
    Merge: &control {ignored: A control-flow layer that no backend runs.}
    Output: *binding
    PreCompiled: *compiled
    StandIn: {ignored: "Takes the place of an operator that the parser does not know, for a custom backend to run."}
    Switch: *control
    Unmap: *memory
