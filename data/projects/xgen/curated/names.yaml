format: 1
operators:
- {id: ADAPTIVE_POOL, category: pooling, description: Pools with windows chosen to give a set output size.}
- {id: BIAS_ADD, category: arithmetic, description: Adds one value to each channel.}
- {id: LSTM_NONLINEAR, category: recurrent, description: XGen's LSTM-nonlinear operator; the manual gives only its name.}
- {id: PIXEL_SHUFFLE, category: shape, description: "Moves channels into spatial blocks, in PyTorch's order."}
vocabularies:
# The fallback lists, and the DeepOpt names that are not here, are ONNX's. The manual lists no family's members.
- id: xgen
  title: XGen operator
  extends: onnx
  names:
    Activation:
      defining: [RELU]
      family: [ELU, GELU, HARD_SWISH, LEAKY_RELU, LOGISTIC, PRELU, RELU6, SELU, SOFTPLUS, SWISH, TANH]
    Activation3D: {defining: [RELU]}
    AdaptivePooling: ADAPTIVE_POOL
    BatchNorm: BATCH_NORMALIZATION
    BiasAdd: BIAS_ADD
    ChannelShuffle: CHANNEL_SHUFFLE
    Conv2D: {operators: [CONV_2D], family: [GROUPED_CONV_2D]}
    Conv3D: CONV_3D
    Deconv2D: TRANSPOSE_CONV
    DepthwiseConv2d: DEPTHWISE_CONV_2D
    Eltwise: {defining: [ADD, MUL], family: [DIV, MAXIMUM, MINIMUM, POW, SQUARED_DIFFERENCE, SUB]}
    Eltwise3D: {defining: [ADD, MUL]}
    FullyConnected: FULLY_CONNECTED
    InstanceNorm: INSTANCE_NORMALIZATION
    LSTM-block-cell: LSTM
    LSTM-dynamic: UNIDIRECTIONAL_SEQUENCE_LSTM
    LSTM-nonlinear: LSTM_NONLINEAR
    NMS: NON_MAX_SUPPRESSION
    PixelShuffle: PIXEL_SHUFFLE
    Pooling: {defining: [MAX_POOL_2D, AVERAGE_POOL_2D], family: [GLOBAL_AVERAGE_POOL, GLOBAL_MAX_POOL, L2_POOL_2D]}
    Pooling3D: {defining: [MAX_POOL_3D, AVERAGE_POOL_3D]}
    RPN: GENERATE_PROPOSALS
    Reduce: {defining: [MEAN], family: [REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, SUM]}
    ResizeBicubic: RESIZE_BICUBIC
    ResizeBilinear: RESIZE_BILINEAR
    ResizeNearestNeighbor: RESIZE_NEAREST_NEIGHBOR
