# Written by `coverage scrape catalogue`. Edit the tables in opcoverage_scrapers/catalogue/.
format: 1
vocabularies:
- id: nnapi
  title: NNAPI operation
  names:
    ADD: {operators: [ADD], code: 0, inputs: [input, input2]}
    AVERAGE_POOL_2D: {operators: [AVERAGE_POOL_2D], code: 1}
    CONCATENATION: {operators: [CONCATENATION], code: 2}
    CONV_2D: {operators: [CONV_2D], code: 3, inputs: [input, weights, bias]}
    DEPTHWISE_CONV_2D: {operators: [DEPTHWISE_CONV_2D], code: 4, inputs: [input, weights, bias]}
    DEPTH_TO_SPACE: {operators: [DEPTH_TO_SPACE], code: 5}
    DEQUANTIZE: {operators: [DEQUANTIZE], code: 6}
    EMBEDDING_LOOKUP: {operators: [EMBEDDING_LOOKUP], code: 7, inputs: [indices, input]}
    FLOOR: {operators: [FLOOR], code: 8}
    FULLY_CONNECTED: {operators: [FULLY_CONNECTED], code: 9, inputs: [input, weights, bias]}
    HASHTABLE_LOOKUP: {operators: [HASHTABLE_LOOKUP], code: 10, inputs: [lookup, keys, input], outputs: [output, hits]}
    L2_NORMALIZATION: {operators: [L2_NORMALIZATION], code: 11}
    L2_POOL_2D: {operators: [L2_POOL_2D], code: 12}
    LOCAL_RESPONSE_NORMALIZATION: {operators: [LOCAL_RESPONSE_NORMALIZATION], code: 13}
    LOGISTIC: {operators: [LOGISTIC], code: 14}
    LSH_PROJECTION: {operators: [LSH_PROJECTION], code: 15, inputs: [hash, input, weights]}
    LSTM: {operators: [LSTM], code: 16, outputs: [scratch, output_state, cell_state, output]}
    MAX_POOL_2D: {operators: [MAX_POOL_2D], code: 17}
    MUL: {operators: [MUL], code: 18, inputs: [input, input2]}
    RELU: {operators: [RELU], code: 19}
    RELU1: {operators: [RELU_N1_TO_1], code: 20}
    RELU6: {operators: [RELU6], code: 21}
    RESHAPE: {operators: [RESHAPE], code: 22, inputs: [input, shape]}
    RESIZE_BILINEAR: {operators: [RESIZE_BILINEAR], code: 23, inputs: [input, width, height]}
    RNN: {operators: [RNN], code: 24, inputs: [input, weights, recurrent_weights, bias, hidden_state], outputs: [hidden_state_out, output]}
    SOFTMAX: {operators: [SOFTMAX], code: 25}
    SPACE_TO_DEPTH: {operators: [SPACE_TO_DEPTH], code: 26}
    SVDF: {operators: [SVDF], code: 27, inputs: [input, feature_weights, time_weights, bias, activation_state], outputs: [state, output]}
    TANH: {operators: [TANH], code: 28}
    BATCH_TO_SPACE_ND: {operators: [BATCH_TO_SPACE_ND], code: 29, inputs: [input, block_shape]}
    DIV: {operators: [DIV], code: 30, inputs: [input, input2]}
    MEAN: {operators: [MEAN], code: 31, inputs: [input, axis]}
    PAD: {operators: [PAD], code: 32, inputs: [input, paddings]}
    SPACE_TO_BATCH_ND: {operators: [SPACE_TO_BATCH_ND], code: 33, inputs: [input, block_shape, paddings]}
    SQUEEZE: {operators: [SQUEEZE], code: 34, inputs: [input, axis]}
    STRIDED_SLICE: {operators: [STRIDED_SLICE], code: 35, inputs: [input, begin, end, strides]}
    SUB: {operators: [SUB], code: 36, inputs: [input, input2]}
    TRANSPOSE: {operators: [TRANSPOSE], code: 37, inputs: [input, perm]}
    ABS: {operators: [ABS], code: 38}
    ARGMAX: {operators: [ARG_MAX], code: 39, inputs: [input, axis]}
    ARGMIN: {operators: [ARG_MIN], code: 40, inputs: [input, axis]}
    AXIS_ALIGNED_BBOX_TRANSFORM: {operators: [AXIS_ALIGNED_BBOX_TRANSFORM], code: 41, inputs: [input, deltas, batch_indices, image_info]}
    BIDIRECTIONAL_SEQUENCE_LSTM: {operators: [BIDIRECTIONAL_SEQUENCE_LSTM], code: 42, outputs: [output, bw_output]}
    BIDIRECTIONAL_SEQUENCE_RNN: {operators: [BIDIRECTIONAL_SEQUENCE_RNN], code: 43, inputs: [input, fw_weights, fw_recurrent_weights, fw_bias, fw_hidden_state, bw_weights, bw_recurrent_weights, bw_bias, bw_hidden_state, aux_input, fw_aux_weights, bw_aux_weights], outputs: [output, bw_output]}
    BOX_WITH_NMS_LIMIT: {operators: [BOX_WITH_NMS_LIMIT], code: 44, inputs: [input, boxes, batch_indices]}
    CAST: {operators: [CAST], code: 45}
    CHANNEL_SHUFFLE: {operators: [CHANNEL_SHUFFLE], code: 46, inputs: [input, groups, axis]}
    DETECTION_POSTPROCESSING: {operators: [DETECTION_POSTPROCESSING], code: 47, inputs: [input, deltas, anchors]}
    EQUAL: {operators: [EQUAL], code: 48, inputs: [input, input2]}
    EXP: {operators: [EXP], code: 49}
    EXPAND_DIMS: {operators: [EXPAND_DIMS], code: 50, inputs: [input, axis]}
    GATHER: {operators: [GATHER], code: 51, inputs: [input, axis, indices]}
    GENERATE_PROPOSALS: {operators: [GENERATE_PROPOSALS], code: 52, inputs: [input, deltas, anchors, image_info]}
    GREATER: {operators: [GREATER], code: 53, inputs: [input, input2]}
    GREATER_EQUAL: {operators: [GREATER_EQUAL], code: 54, inputs: [input, input2]}
    GROUPED_CONV_2D: {operators: [GROUPED_CONV_2D], code: 55, inputs: [input, weights, bias]}
    HEATMAP_MAX_KEYPOINT: {operators: [HEATMAP_MAX_KEYPOINT], code: 56, inputs: [input, boxes]}
    INSTANCE_NORMALIZATION: {operators: [INSTANCE_NORMALIZATION], code: 57, inputs: [input, scale, bias]}
    LESS: {operators: [LESS], code: 58, inputs: [input, input2]}
    LESS_EQUAL: {operators: [LESS_EQUAL], code: 59, inputs: [input, input2]}
    LOG: {operators: [LOG], code: 60}
    LOGICAL_AND: {operators: [LOGICAL_AND], code: 61, inputs: [input, input2]}
    LOGICAL_NOT: {operators: [LOGICAL_NOT], code: 62}
    LOGICAL_OR: {operators: [LOGICAL_OR], code: 63, inputs: [input, input2]}
    LOG_SOFTMAX: {operators: [LOG_SOFTMAX], code: 64}
    MAXIMUM: {operators: [MAXIMUM], code: 65, inputs: [input, input2]}
    MINIMUM: {operators: [MINIMUM], code: 66, inputs: [input, input2]}
    NEG: {operators: [NEG], code: 67}
    NOT_EQUAL: {operators: [NOT_EQUAL], code: 68, inputs: [input, input2]}
    PAD_V2: {operators: [PADV2], code: 69, inputs: [input, paddings, constant_values]}
    POW: {operators: [POW], code: 70, inputs: [input, input2]}
    PRELU: {operators: [PRELU], code: 71, inputs: [input, alpha]}
    QUANTIZE: {operators: [QUANTIZE], code: 72}
    QUANTIZED_16BIT_LSTM: {operators: [QUANTIZED_16BIT_LSTM], code: 73, outputs: [cell_state, output]}
    RANDOM_MULTINOMIAL: {operators: [MULTINOMIAL], code: 74, inputs: [input, num_samples]}
    REDUCE_ALL: {operators: [REDUCE_ALL], code: 75, inputs: [input, axis]}
    REDUCE_ANY: {operators: [REDUCE_ANY], code: 76, inputs: [input, axis]}
    REDUCE_MAX: {operators: [REDUCE_MAX], code: 77, inputs: [input, axis]}
    REDUCE_MIN: {operators: [REDUCE_MIN], code: 78, inputs: [input, axis]}
    REDUCE_PROD: {operators: [REDUCE_PROD], code: 79, inputs: [input, axis]}
    REDUCE_SUM: {operators: [SUM], code: 80, inputs: [input, axis]}
    ROI_ALIGN: {operators: [ROI_ALIGN], code: 81, inputs: [input, rois, batch_indices]}
    ROI_POOLING: {operators: [ROI_POOLING], code: 82, inputs: [input, rois, batch_indices]}
    RSQRT: {operators: [RSQRT], code: 83}
    SELECT: {operators: [SELECT], code: 84, inputs: [condition, input, input2]}
    SIN: {operators: [SIN], code: 85}
    SLICE: {operators: [SLICE], code: 86, inputs: [input, begin, size]}
    SPLIT: {operators: [SPLIT], code: 87, inputs: [input, axis, num_splits]}
    SQRT: {operators: [SQRT], code: 88}
    TILE: {operators: [TILE], code: 89, inputs: [input, multiples]}
    TOPK_V2: {operators: [TOPK_V2], code: 90, inputs: [input, k], outputs: [output, indices]}
    TRANSPOSE_CONV_2D: {operators: [TRANSPOSE_CONV], code: 91, inputs: [input, weights, bias]}
    UNIDIRECTIONAL_SEQUENCE_LSTM: {operators: [UNIDIRECTIONAL_SEQUENCE_LSTM], code: 92}
    UNIDIRECTIONAL_SEQUENCE_RNN: {operators: [UNIDIRECTIONAL_SEQUENCE_RNN], code: 93, inputs: [input, weights, recurrent_weights, bias, hidden_state]}
    RESIZE_NEAREST_NEIGHBOR: {operators: [RESIZE_NEAREST_NEIGHBOR], code: 94, inputs: [input, width, height]}
    QUANTIZED_LSTM: {operators: [QUANTIZED_LSTM], code: 95}
    IF: {operators: [IF], code: 96, inputs: [condition, input]}
    WHILE: {operators: [WHILE], code: 97}
    ELU: {operators: [ELU], code: 98}
    HARD_SWISH: {operators: [HARD_SWISH], code: 99}
    FILL: {operators: [FILL], code: 100, inputs: [shape, input]}
    RANK: {operators: [RANK], code: 101}
    BATCH_MATMUL: {operators: [BATCH_MATMUL], code: 102, inputs: [input, input2]}
    PACK: {operators: [PACK], code: 103, inputs: [axis, input]}
    MIRROR_PAD: {operators: [MIRROR_PAD], code: 104, inputs: [input, paddings]}
    REVERSE: {operators: [REVERSE_V2], code: 105, inputs: [input, axis]}
