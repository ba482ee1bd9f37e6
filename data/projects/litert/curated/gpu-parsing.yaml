# GPU delegate: checks made only after a node was claimed. Failing one stops the delegate from being applied.
format: 1
constraints:
- id: litert-gpu.batch-matmul-constant
  backends: [litert-gpu]
  operators: [BATCH_MATMUL]
  text: The first input is computed at run time, and a constant second input has rank 2.
  predicate: not input.constant and (not input2.constant or input2.rank == 2)
  advice: Use FULLY_CONNECTED for constant weights.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L341"]
  messages:
  - pattern: Not supported batched mat mul case
    example: "TfLiteGpuDelegate Init: BATCH_MATMUL: Not supported batched mat mul case"
- id: litert-gpu.grouped-runtime-weights
  backends: [litert-gpu]
  operators: [CONV_2D]
  text: A grouped convolution has constant weights.
  predicate: weights.constant or weights.stored_shape[3] == input.stored_shape[3]
  advice: Freeze the weights, or split the groups into separate convolutions.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L641"]
  messages:
  - pattern: No support of CONVOLUTION_2D with runtime grouped weights
    example: "TfLiteGpuDelegate Init: CONV_2D: No support of CONVOLUTION_2D with runtime grouped weights."
- id: litert-gpu.constant-operands
  backends: [litert-gpu]
  operators: [ADD, ADD_N, MUL]
  text: At least one of the inputs is computed at run time.
  predicate: not all(t.constant for t in inputs)
  advice: Let the converter fold constants.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L137"]
  messages:
  - pattern: '(?P<operator>\w+): No runtime input tensors for'
    example: "TfLiteGpuDelegate Init: ADD: No runtime input tensors for add"
- id: litert-gpu.identical-inputs
  backends: [litert-gpu]
  operators: [DIV, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, LOGICAL_AND, MAXIMUM,
    MINIMUM, NOT_EQUAL, POW, SQUARED_DIFFERENCE, SUB]
  text: The two inputs are different tensors.
  predicate: input != input2
  advice: Replace the operator with its result, which follows from the one input.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L1140"]
  messages:
  - pattern: '(?P<operator>\w+): No support of few identical inputs in the same operation'
    example: "TfLiteGpuDelegate Init: SUB: No support of few identical inputs in the same operation."
- id: litert-gpu.fully-connected-width
  backends: [litert-gpu]
  operators: [FULLY_CONNECTED]
  text: The input's last dimension equals the width of constant weights, so nothing is flattened implicitly.
  predicate: not weights.constant or input.stored_shape[-1] == weights.stored_shape[-1]
  advice: Put a RESHAPE before the operator.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L1359"]
  messages:
  - pattern: Amount of input channels should match weights width
    example: "TfLiteGpuDelegate Init: FULLY_CONNECTED: Amount of input channels should match weights width"
- id: litert-gpu.prelu-slope
  backends: [litert-gpu]
  operators: [PRELU]
  text: The slope is a constant with one value for each channel, or for each element of an image.
  predicate: >-
    (alpha.constant or alpha.producer.present and alpha.producer.op == 'DEQUANTIZE' and alpha.producer.input.constant)
    and (prod(alpha.stored_shape) == alpha.stored_shape[-1] == input.stored_shape[-1]
         or alpha.stored_shape[-3:] == input.stored_shape[-3:])
  advice: Use LEAKY_RELU for a single slope, or broadcast the slope to the channels.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L1717", "https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L1725"]
  messages:
  - pattern: '(Linear alpha|Alpha) shape does not match (the number of input channels|input shape)'
    example: "TfLiteGpuDelegate Init: PRELU: Alpha shape does not match input shape."
- id: litert-gpu.slice-operands
  backends: [litert-gpu]
  operators: [SLICE, STRIDED_SLICE]
  text: Constant bounds are int32 vectors for three or four axes.
  predicate: input.rank not in [3, 4] or all(t.dtype == 'int32' and t.stored_shape in [[3], [4]] for t in inputs[1:] if t.constant)
  advice: Give int32 bounds for every axis.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L2255", "https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L2499"]
  messages:
  - pattern: '(?P<operator>\w+): Slicing is supported for 3 or 4 dimensional tensors only'
    example: "TfLiteGpuDelegate Init: STRIDED_SLICE: Slicing is supported for 3 or 4 dimensional tensors only."
- id: litert-gpu.reverse-slice
  backends: [litert-gpu]
  operators: [STRIDED_SLICE]
  text: Every stride is positive.
  predicate: not strides.constant or min(strides.values) > 0
  advice: Reverse an axis with GATHER, or outside the model.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L2524"]
  messages:
  - pattern: Reverse slices are not supported
    example: "TfLiteGpuDelegate Init: STRIDED_SLICE: Reverse slices are not supported."
- id: litert-gpu.transpose-rank
  backends: [litert-gpu]
  operators: [TRANSPOSE]
  text: The input has rank 2 or more.
  predicate: input.rank >= 2
  advice: Remove the operator, since it changes nothing.
  refusal: failure
  evidence: ["https://github.com/google-ai-edge/LiteRT/blob/145c7523ff08d5e57ab5c582141775eea47da9c7/tflite/delegates/gpu/common/model_builder.cc#L2807"]
  messages:
  - pattern: Permutation for transpose is invalid
    example: "TfLiteGpuDelegate Init: TRANSPOSE: Permutation for transpose is invalid."
