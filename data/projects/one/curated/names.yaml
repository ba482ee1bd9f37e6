format: 1
vocabularies:
- id: mir
  title: ONE MIR operation
  spellings: ["mir::ops::*", "ops::*"]
  names:
    AddOp: ADD
    AvgPool2DOp: AVERAGE_POOL_2D
    CappedReluOp: {operators: [RELU6, RELU_0_TO_1], family: [CLIP]}
    ConcatOp: CONCATENATION
    ConstantOp: CONSTANT
    Conv2DOp: CONV_2D
    DeConv2DOp: TRANSPOSE_CONV
    DepthwiseConv2DOp: DEPTHWISE_CONV_2D
    DivOp: DIV
    EluOp: ELU
    FullyConnectedOp: FULLY_CONNECTED
    GatherOp: GATHER
    InputOp: {ignored: Marks an input of the graph.}
    LeakyReluOp: LEAKY_RELU
    MaxOp: MAXIMUM
    MaxPool2DOp: MAX_POOL_2D
    MulOp: MUL
    OutputOp: {ignored: Marks an output of the graph.}
    PadOp: PAD
    ReluOp: RELU
    ReshapeOp: RESHAPE
    ResizeOp: {operators: [RESIZE_NEAREST_NEIGHBOR, RESIZE_BILINEAR]}
    SigmoidOp: LOGISTIC
    SliceOp: SLICE
    SoftmaxOp: SOFTMAX
    SqrtOp: SQRT
    SqueezeOp: SQUEEZE
    SubOp: SUB
    TanhOp: TANH
    TransposeOp: TRANSPOSE
