# Written by `coverage scrape catalogue`. Edit the tables in opcoverage_scrapers/catalogue/.
format: 1
vocabularies:
- id: tflite
  title: TFLite builtin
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
    LSTM: {operators: [LSTM], code: 16, inputs: [input, input_to_input_weights, input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_input_weights, recurrent_to_forget_weights, recurrent_to_cell_weights, recurrent_to_output_weights, cell_to_input_weights, cell_to_forget_weights, cell_to_output_weights, input_gate_bias, forget_gate_bias, cell_bias, output_gate_bias, projection_weights, projection_bias, input_activation_state, input_cell_state, input_layer_norm_coefficients, forget_layer_norm_coefficients, cell_layer_norm_coefficients, output_layer_norm_coefficients]}
    MAX_POOL_2D: {operators: [MAX_POOL_2D], code: 17}
    MUL: {operators: [MUL], code: 18, inputs: [input, input2]}
    RELU: {operators: [RELU], code: 19}
    RELU_N1_TO_1: {operators: [RELU_N1_TO_1], code: 20}
    RELU6: {operators: [RELU6], code: 21}
    RESHAPE: {operators: [RESHAPE], code: 22, inputs: [input, shape]}
    RESIZE_BILINEAR: {operators: [RESIZE_BILINEAR], code: 23, inputs: [input, size]}
    RNN: {operators: [RNN], code: 24, inputs: [input, weights, recurrent_weights, bias, hidden_state]}
    SOFTMAX: {operators: [SOFTMAX], code: 25}
    SPACE_TO_DEPTH: {operators: [SPACE_TO_DEPTH], code: 26}
    SVDF: {operators: [SVDF], code: 27, inputs: [input, feature_weights, time_weights, bias, activation_state]}
    TANH: {operators: [TANH], code: 28}
    CONCAT_EMBEDDINGS: {operators: [CONCAT_EMBEDDINGS], code: 29}
    SKIP_GRAM: {operators: [SKIP_GRAM], code: 30}
    CALL: {operators: [CALL], code: 31}
    CUSTOM: {operators: [CUSTOM], code: 32}
    EMBEDDING_LOOKUP_SPARSE: {operators: [EMBEDDING_LOOKUP_SPARSE], code: 33, inputs: [ids, indices, dense_shape, weights, input]}
    PAD: {operators: [PAD], code: 34, inputs: [input, paddings]}
    UNIDIRECTIONAL_SEQUENCE_RNN: {operators: [UNIDIRECTIONAL_SEQUENCE_RNN], code: 35, inputs: [input, weights, recurrent_weights, bias, hidden_state]}
    GATHER: {operators: [GATHER], code: 36, inputs: [input, indices]}
    BATCH_TO_SPACE_ND: {operators: [BATCH_TO_SPACE_ND], code: 37, inputs: [input, block_shape, crops]}
    SPACE_TO_BATCH_ND: {operators: [SPACE_TO_BATCH_ND], code: 38, inputs: [input, block_shape, paddings]}
    TRANSPOSE: {operators: [TRANSPOSE], code: 39, inputs: [input, perm]}
    MEAN: {operators: [MEAN], code: 40, inputs: [input, axis]}
    SUB: {operators: [SUB], code: 41, inputs: [input, input2]}
    DIV: {operators: [DIV], code: 42, inputs: [input, input2]}
    SQUEEZE: {operators: [SQUEEZE], code: 43}
    UNIDIRECTIONAL_SEQUENCE_LSTM: {operators: [UNIDIRECTIONAL_SEQUENCE_LSTM], code: 44, inputs: [input, input_to_input_weights, input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_input_weights, recurrent_to_forget_weights, recurrent_to_cell_weights, recurrent_to_output_weights, cell_to_input_weights, cell_to_forget_weights, cell_to_output_weights, input_gate_bias, forget_gate_bias, cell_bias, output_gate_bias, projection_weights, projection_bias, input_activation_state, input_cell_state, input_layer_norm_coefficients, forget_layer_norm_coefficients, cell_layer_norm_coefficients, output_layer_norm_coefficients]}
    STRIDED_SLICE: {operators: [STRIDED_SLICE], code: 45, inputs: [input, begin, end, strides]}
    BIDIRECTIONAL_SEQUENCE_RNN: {operators: [BIDIRECTIONAL_SEQUENCE_RNN], code: 46, inputs: [input, fw_weights, fw_recurrent_weights, fw_bias, fw_hidden_state, bw_weights, bw_recurrent_weights, bw_bias, bw_hidden_state, aux_input, fw_aux_weights, bw_aux_weights], outputs: [output, bw_output]}
    EXP: {operators: [EXP], code: 47}
    TOPK_V2: {operators: [TOPK_V2], code: 48, inputs: [input, k], outputs: [output, indices]}
    SPLIT: {operators: [SPLIT], code: 49, inputs: [axis, input]}
    LOG_SOFTMAX: {operators: [LOG_SOFTMAX], code: 50}
    DELEGATE: {operators: [DELEGATE], code: 51}
    BIDIRECTIONAL_SEQUENCE_LSTM: {operators: [BIDIRECTIONAL_SEQUENCE_LSTM], code: 52, inputs: [input, fw_input_to_input_weights, fw_input_to_forget_weights, fw_input_to_cell_weights, fw_input_to_output_weights, fw_recurrent_to_input_weights, fw_recurrent_to_forget_weights, fw_recurrent_to_cell_weights, fw_recurrent_to_output_weights, fw_cell_to_input_weights, fw_cell_to_forget_weights, fw_cell_to_output_weights, fw_input_gate_bias, fw_forget_gate_bias, fw_cell_bias, fw_output_gate_bias, fw_projection_weights, fw_projection_bias, bw_input_to_input_weights, bw_input_to_forget_weights, bw_input_to_cell_weights, bw_input_to_output_weights, bw_recurrent_to_input_weights, bw_recurrent_to_forget_weights, bw_recurrent_to_cell_weights, bw_recurrent_to_output_weights, bw_cell_to_input_weights, bw_cell_to_forget_weights, bw_cell_to_output_weights, bw_input_gate_bias, bw_forget_gate_bias, bw_cell_bias, bw_output_gate_bias, bw_projection_weights, bw_projection_bias, fw_input_activation_state, fw_input_cell_state, bw_input_activation_state, bw_input_cell_state, aux_input, fw_aux_input_to_input_weights, fw_aux_input_to_forget_weights, fw_aux_input_to_cell_weights, fw_aux_input_to_output_weights, bw_aux_input_to_input_weights, bw_aux_input_to_forget_weights, bw_aux_input_to_cell_weights, bw_aux_input_to_output_weights], outputs: [output, bw_output]}
    CAST: {operators: [CAST], code: 53}
    PRELU: {operators: [PRELU], code: 54, inputs: [input, alpha]}
    MAXIMUM: {operators: [MAXIMUM], code: 55, inputs: [input, input2]}
    ARG_MAX: {operators: [ARG_MAX], code: 56, inputs: [input, axis]}
    MINIMUM: {operators: [MINIMUM], code: 57, inputs: [input, input2]}
    LESS: {operators: [LESS], code: 58, inputs: [input, input2]}
    NEG: {operators: [NEG], code: 59}
    PADV2: {operators: [PADV2], code: 60, inputs: [input, paddings, constant_values]}
    GREATER: {operators: [GREATER], code: 61, inputs: [input, input2]}
    GREATER_EQUAL: {operators: [GREATER_EQUAL], code: 62, inputs: [input, input2]}
    LESS_EQUAL: {operators: [LESS_EQUAL], code: 63, inputs: [input, input2]}
    SELECT: {operators: [SELECT], code: 64, inputs: [condition, input, input2]}
    SLICE: {operators: [SLICE], code: 65, inputs: [input, begin, size]}
    SIN: {operators: [SIN], code: 66}
    TRANSPOSE_CONV: {operators: [TRANSPOSE_CONV], code: 67, inputs: [output_shape, weights, input, bias]}
    SPARSE_TO_DENSE: {operators: [SPARSE_TO_DENSE], code: 68, inputs: [indices, output_shape, input, default_value]}
    TILE: {operators: [TILE], code: 69, inputs: [input, multiples]}
    EXPAND_DIMS: {operators: [EXPAND_DIMS], code: 70, inputs: [input, axis]}
    EQUAL: {operators: [EQUAL], code: 71, inputs: [input, input2]}
    NOT_EQUAL: {operators: [NOT_EQUAL], code: 72, inputs: [input, input2]}
    LOG: {operators: [LOG], code: 73}
    SUM: {operators: [SUM], code: 74, inputs: [input, axis]}
    SQRT: {operators: [SQRT], code: 75}
    RSQRT: {operators: [RSQRT], code: 76}
    SHAPE: {operators: [SHAPE], code: 77}
    POW: {operators: [POW], code: 78, inputs: [input, input2]}
    ARG_MIN: {operators: [ARG_MIN], code: 79, inputs: [input, axis]}
    FAKE_QUANT: {operators: [FAKE_QUANT], code: 80}
    REDUCE_PROD: {operators: [REDUCE_PROD], code: 81, inputs: [input, axis]}
    REDUCE_MAX: {operators: [REDUCE_MAX], code: 82, inputs: [input, axis]}
    PACK: {operators: [PACK], code: 83}
    LOGICAL_OR: {operators: [LOGICAL_OR], code: 84, inputs: [input, input2]}
    ONE_HOT: {operators: [ONE_HOT], code: 85, inputs: [input, depth, on_value, off_value]}
    LOGICAL_AND: {operators: [LOGICAL_AND], code: 86, inputs: [input, input2]}
    LOGICAL_NOT: {operators: [LOGICAL_NOT], code: 87}
    UNPACK: {operators: [UNPACK], code: 88}
    REDUCE_MIN: {operators: [REDUCE_MIN], code: 89, inputs: [input, axis]}
    FLOOR_DIV: {operators: [FLOOR_DIV], code: 90, inputs: [input, input2]}
    REDUCE_ANY: {operators: [REDUCE_ANY], code: 91, inputs: [input, axis]}
    SQUARE: {operators: [SQUARE], code: 92}
    ZEROS_LIKE: {operators: [ZEROS_LIKE], code: 93}
    FILL: {operators: [FILL], code: 94, inputs: [shape, input]}
    FLOOR_MOD: {operators: [FLOOR_MOD], code: 95, inputs: [input, input2]}
    RANGE: {operators: [RANGE], code: 96, inputs: [input, limit, delta]}
    RESIZE_NEAREST_NEIGHBOR: {operators: [RESIZE_NEAREST_NEIGHBOR], code: 97, inputs: [input, size]}
    LEAKY_RELU: {operators: [LEAKY_RELU], code: 98}
    SQUARED_DIFFERENCE: {operators: [SQUARED_DIFFERENCE], code: 99, inputs: [input, input2]}
    MIRROR_PAD: {operators: [MIRROR_PAD], code: 100, inputs: [input, paddings]}
    ABS: {operators: [ABS], code: 101}
    SPLIT_V: {operators: [SPLIT_V], code: 102, inputs: [input, size_splits, axis]}
    UNIQUE: {operators: [UNIQUE], code: 103, outputs: [output, inverse_indices]}
    CEIL: {operators: [CEIL], code: 104}
    REVERSE_V2: {operators: [REVERSE_V2], code: 105, inputs: [input, axis]}
    ADD_N: {operators: [ADD_N], code: 106, inputs: [input, input2]}
    GATHER_ND: {operators: [GATHER_ND], code: 107, inputs: [input, indices]}
    COS: {operators: [COS], code: 108}
    WHERE: {operators: [WHERE], code: 109}
    RANK: {operators: [RANK], code: 110}
    ELU: {operators: [ELU], code: 111}
    REVERSE_SEQUENCE: {operators: [REVERSE_SEQUENCE], code: 112, inputs: [input, seq_lengths]}
    MATRIX_DIAG: {operators: [MATRIX_DIAG], code: 113}
    QUANTIZE: {operators: [QUANTIZE], code: 114}
    MATRIX_SET_DIAG: {operators: [MATRIX_SET_DIAG], code: 115, inputs: [input, diagonal]}
    ROUND: {operators: [ROUND], code: 116}
    HARD_SWISH: {operators: [HARD_SWISH], code: 117}
    IF: {operators: [IF], code: 118, inputs: [condition, input]}
    WHILE: {operators: [WHILE], code: 119}
    NON_MAX_SUPPRESSION_V4: {operators: [NON_MAX_SUPPRESSION_V4], code: 120, inputs: [input, scores, max_output_size, iou_threshold, score_threshold], outputs: [output, valid_outputs]}
    NON_MAX_SUPPRESSION_V5: {operators: [NON_MAX_SUPPRESSION_V5], code: 121, inputs: [input, scores, max_output_size, iou_threshold, score_threshold, soft_nms_sigma], outputs: [output, selected_scores, valid_outputs]}
    SCATTER_ND: {operators: [SCATTER_ND], code: 122, inputs: [indices, input, shape]}
    SELECT_V2: {operators: [SELECT_V2], code: 123, inputs: [condition, input, input2]}
    DENSIFY: {operators: [DENSIFY], code: 124}
    SEGMENT_SUM: {operators: [SEGMENT_SUM], code: 125, inputs: [input, segment_ids]}
    BATCH_MATMUL: {operators: [BATCH_MATMUL], code: 126, inputs: [input, input2]}
    PLACEHOLDER_FOR_GREATER_OP_CODES: {ignored: Marks an operator code too large for the old 8-bit field., code: 127}
    CUMSUM: {operators: [CUMSUM], code: 128, inputs: [input, axis]}
    CALL_ONCE: {operators: [CALL_ONCE], code: 129}
    BROADCAST_TO: {operators: [BROADCAST_TO], code: 130, inputs: [input, shape]}
    RFFT2D: {operators: [RFFT2D], code: 131, inputs: [input, fft_length]}
    CONV_3D: {operators: [CONV_3D], code: 132, inputs: [input, weights, bias]}
    IMAG: {operators: [IMAG], code: 133}
    REAL: {operators: [REAL], code: 134}
    COMPLEX_ABS: {operators: [COMPLEX_ABS], code: 135}
    HASHTABLE: {operators: [HASHTABLE], code: 136}
    HASHTABLE_FIND: {operators: [HASHTABLE_FIND], code: 137, inputs: [input, keys, default_value]}
    HASHTABLE_IMPORT: {operators: [HASHTABLE_IMPORT], code: 138, inputs: [input, keys, values]}
    HASHTABLE_SIZE: {operators: [HASHTABLE_SIZE], code: 139}
    REDUCE_ALL: {operators: [REDUCE_ALL], code: 140, inputs: [input, axis]}
    CONV_3D_TRANSPOSE: {operators: [CONV_3D_TRANSPOSE], code: 141, inputs: [output_shape, weights, input, bias]}
    VAR_HANDLE: {operators: [VAR_HANDLE], code: 142}
    READ_VARIABLE: {operators: [READ_VARIABLE], code: 143}
    ASSIGN_VARIABLE: {operators: [ASSIGN_VARIABLE], code: 144, inputs: [resource_id, input]}
    BROADCAST_ARGS: {operators: [BROADCAST_ARGS], code: 145, inputs: [input, input2]}
    RANDOM_STANDARD_NORMAL: {operators: [RANDOM_STANDARD_NORMAL], code: 146, inputs: [shape]}
    BUCKETIZE: {operators: [BUCKETIZE], code: 147}
    RANDOM_UNIFORM: {operators: [RANDOM_UNIFORM], code: 148, inputs: [shape]}
    MULTINOMIAL: {operators: [MULTINOMIAL], code: 149, inputs: [input, num_samples]}
    GELU: {operators: [GELU], code: 150}
    DYNAMIC_UPDATE_SLICE: {operators: [DYNAMIC_UPDATE_SLICE], code: 151, inputs: [input, update, start_indices]}
    RELU_0_TO_1: {operators: [RELU_0_TO_1], code: 152}
    UNSORTED_SEGMENT_PROD: {operators: [UNSORTED_SEGMENT_PROD], code: 153, inputs: [input, segment_ids, num_segments]}
    UNSORTED_SEGMENT_MAX: {operators: [UNSORTED_SEGMENT_MAX], code: 154, inputs: [input, segment_ids, num_segments]}
    UNSORTED_SEGMENT_SUM: {operators: [UNSORTED_SEGMENT_SUM], code: 155, inputs: [input, segment_ids, num_segments]}
    ATAN2: {operators: [ATAN2], code: 156, inputs: [input, input2]}
    UNSORTED_SEGMENT_MIN: {operators: [UNSORTED_SEGMENT_MIN], code: 157, inputs: [input, segment_ids, num_segments]}
    SIGN: {operators: [SIGN], code: 158}
    BITCAST: {operators: [BITCAST], code: 159}
    BITWISE_XOR: {operators: [BITWISE_XOR], code: 160, inputs: [input, input2]}
    RIGHT_SHIFT: {operators: [RIGHT_SHIFT], code: 161, inputs: [input, input2]}
    STABLEHLO_LOGISTIC: {operators: [STABLEHLO_LOGISTIC], code: 162}
    STABLEHLO_ADD: {operators: [STABLEHLO_ADD], code: 163, inputs: [input, input2]}
    STABLEHLO_DIVIDE: {operators: [STABLEHLO_DIVIDE], code: 164}
    STABLEHLO_MULTIPLY: {operators: [STABLEHLO_MULTIPLY], code: 165, inputs: [input, input2]}
    STABLEHLO_MAXIMUM: {operators: [STABLEHLO_MAXIMUM], code: 166, inputs: [input, input2]}
    STABLEHLO_RESHAPE: {operators: [STABLEHLO_RESHAPE], code: 167}
    STABLEHLO_CLAMP: {operators: [STABLEHLO_CLAMP], code: 168}
    STABLEHLO_CONCATENATE: {operators: [STABLEHLO_CONCATENATE], code: 169}
    STABLEHLO_BROADCAST_IN_DIM: {operators: [STABLEHLO_BROADCAST_IN_DIM], code: 170}
    STABLEHLO_CONVOLUTION: {operators: [STABLEHLO_CONVOLUTION], code: 171}
    STABLEHLO_SLICE: {operators: [STABLEHLO_SLICE], code: 172}
    STABLEHLO_CUSTOM_CALL: {operators: [STABLEHLO_CUSTOM_CALL], code: 173}
    STABLEHLO_REDUCE: {operators: [STABLEHLO_REDUCE], code: 174}
    STABLEHLO_ABS: {operators: [STABLEHLO_ABS], code: 175}
    STABLEHLO_AND: {operators: [STABLEHLO_AND], code: 176, inputs: [input, input2]}
    STABLEHLO_COSINE: {operators: [STABLEHLO_COSINE], code: 177}
    STABLEHLO_EXPONENTIAL: {operators: [STABLEHLO_EXPONENTIAL], code: 178}
    STABLEHLO_FLOOR: {operators: [STABLEHLO_FLOOR], code: 179}
    STABLEHLO_LOG: {operators: [STABLEHLO_LOG], code: 180}
    STABLEHLO_MINIMUM: {operators: [STABLEHLO_MINIMUM], code: 181, inputs: [input, input2]}
    STABLEHLO_NEGATE: {operators: [STABLEHLO_NEGATE], code: 182}
    STABLEHLO_OR: {operators: [STABLEHLO_OR], code: 183}
    STABLEHLO_POWER: {operators: [STABLEHLO_POWER], code: 184}
    STABLEHLO_REMAINDER: {operators: [STABLEHLO_REMAINDER], code: 185}
    STABLEHLO_RSQRT: {operators: [STABLEHLO_RSQRT], code: 186}
    STABLEHLO_SELECT: {operators: [STABLEHLO_SELECT], code: 187}
    STABLEHLO_SUBTRACT: {operators: [STABLEHLO_SUBTRACT], code: 188}
    STABLEHLO_TANH: {operators: [STABLEHLO_TANH], code: 189}
    STABLEHLO_SCATTER: {operators: [STABLEHLO_SCATTER], code: 190, inputs: [input, indices, updates]}
    STABLEHLO_COMPARE: {operators: [STABLEHLO_COMPARE], code: 191}
    STABLEHLO_CONVERT: {operators: [STABLEHLO_CONVERT], code: 192}
    STABLEHLO_DYNAMIC_SLICE: {operators: [STABLEHLO_DYNAMIC_SLICE], code: 193}
    STABLEHLO_DYNAMIC_UPDATE_SLICE: {operators: [STABLEHLO_DYNAMIC_UPDATE_SLICE], code: 194}
    STABLEHLO_PAD: {operators: [STABLEHLO_PAD], code: 195, inputs: [input, constant_values]}
    STABLEHLO_IOTA: {operators: [STABLEHLO_IOTA], code: 196}
    STABLEHLO_DOT_GENERAL: {operators: [STABLEHLO_DOT_GENERAL], code: 197}
    STABLEHLO_REDUCE_WINDOW: {operators: [STABLEHLO_REDUCE_WINDOW], code: 198, inputs: [input, init_value]}
    STABLEHLO_SORT: {operators: [STABLEHLO_SORT], code: 199}
    STABLEHLO_WHILE: {operators: [STABLEHLO_WHILE], code: 200}
    STABLEHLO_GATHER: {operators: [STABLEHLO_GATHER], code: 201, inputs: [input, indices]}
    STABLEHLO_TRANSPOSE: {operators: [STABLEHLO_TRANSPOSE], code: 202}
    DILATE: {operators: [DILATE], code: 203, inputs: [input, dilations, padding_value]}
    STABLEHLO_RNG_BIT_GENERATOR: {operators: [STABLEHLO_RNG_BIT_GENERATOR], code: 204}
    REDUCE_WINDOW: {operators: [REDUCE_WINDOW], code: 205}
    STABLEHLO_COMPOSITE: {operators: [STABLEHLO_COMPOSITE], code: 206}
    STABLEHLO_SHIFT_LEFT: {operators: [STABLEHLO_SHIFT_LEFT], code: 207, inputs: [input, input2]}
    STABLEHLO_CBRT: {operators: [STABLEHLO_CBRT], code: 208}
    STABLEHLO_CASE: {operators: [STABLEHLO_CASE], code: 209}
