# Curated: operand roles, where the rule in roles.py does not give them from the schema's own names.

# A schema's name for an operand, in snake_case, and its role.
synonyms:
  axes: axis
  b: bias
  constant_value: constant_values
  dim: axis
  ends: end
  filter: weights
  pad: paddings
  padding: paddings
  pads: paddings
  r: recurrent_weights
  reduction_indices: axis
  repeats: multiples
  slope: alpha
  sequence_lens: seq_lengths
  split: size_splits
  split_dim: axis
  starts: begin
  steps: strides
  w: weights
  weight: weights

inputs:
  tflite:
    ADD_N: [input, input2]
    ASSIGN_VARIABLE: [resource_id, input]
    ATAN2: [input, input2]
    BATCH_TO_SPACE_ND: [input, block_shape, crops]
    BIDIRECTIONAL_SEQUENCE_RNN: [input, fw_weights, fw_recurrent_weights, fw_bias, fw_hidden_state, bw_weights,
      bw_recurrent_weights, bw_bias, bw_hidden_state, aux_input, fw_aux_weights, bw_aux_weights]
    BROADCAST_ARGS: [input, input2]
    CONV_3D_TRANSPOSE: [output_shape, weights, input, bias]
    EMBEDDING_LOOKUP: [indices, input]
    EMBEDDING_LOOKUP_SPARSE: [ids, indices, dense_shape, weights, input]
    FILL: [shape, input]
    HASHTABLE_LOOKUP: [lookup, keys, input]
    IF: [condition, input]
    LSH_PROJECTION: [hash, input, weights]
    RANDOM_STANDARD_NORMAL: [shape]
    RANDOM_UNIFORM: [shape]
    RNN: &rnn [input, weights, recurrent_weights, bias, hidden_state]
    SCATTER_ND: [indices, input, shape]
    SELECT: [condition, input, input2]
    SELECT_V2: [condition, input, input2]
    SPARSE_TO_DENSE: [indices, output_shape, input, default_value]
    SPLIT: [axis, input]
    STABLEHLO_ADD: [input, input2]
    STABLEHLO_AND: [input, input2]
    STABLEHLO_GATHER: [input, indices]
    STABLEHLO_MAXIMUM: [input, input2]
    STABLEHLO_MINIMUM: [input, input2]
    STABLEHLO_MULTIPLY: [input, input2]
    STABLEHLO_PAD: [input, constant_values]
    STABLEHLO_REDUCE_WINDOW: [input, init_value]
    STABLEHLO_SCATTER: [input, indices, updates]
    STABLEHLO_SHIFT_LEFT: [input, input2]
    SVDF: [input, feature_weights, time_weights, bias, activation_state]
    TRANSPOSE_CONV: [output_shape, weights, input, bias]
    UNIDIRECTIONAL_SEQUENCE_RNN: *rnn
  # The leading operands only: the scalars that follow them vary with the form of padding. An operation
  # that is not listed has the roles of its TFLite twin.
  nnapi:
    AXIS_ALIGNED_BBOX_TRANSFORM: [input, deltas, batch_indices, image_info]
    BATCH_TO_SPACE_ND: [input, block_shape]
    BIDIRECTIONAL_SEQUENCE_LSTM: [input]
    BOX_WITH_NMS_LIMIT: [input, boxes, batch_indices]
    CHANNEL_SHUFFLE: [input, groups, axis]
    DETECTION_POSTPROCESSING: [input, deltas, anchors]
    GATHER: [input, axis, indices]
    GENERATE_PROPOSALS: [input, deltas, anchors, image_info]
    GROUPED_CONV_2D: [input, weights, bias]
    HEATMAP_MAX_KEYPOINT: [input, boxes]
    INSTANCE_NORMALIZATION: [input, scale, bias]
    LSTM: [input]
    PACK: [axis, input]
    RESIZE_BILINEAR: [input, width, height]
    RESIZE_NEAREST_NEIGHBOR: [input, width, height]
    ROI_ALIGN: [input, rois, batch_indices]
    ROI_POOLING: [input, rois, batch_indices]
    SPLIT: [input, axis, num_splits]
    SQUEEZE: [input, axis]
    TRANSPOSE_CONV_2D: [input, weights, bias]
    UNIDIRECTIONAL_SEQUENCE_LSTM: [input]
  onnx:
    Attention: [input, key, value, attn_mask, past_key, past_value, nonpad_kv_seqlen]
    BatchNormalization: [input, scale, bias, mean, variance]
    Clip: [input, lower, upper]
    ConstantOfShape: [shape]
    DequantizeLinear: [input, scale, zero_point]
    Gemm: [input, weights, bias]
    If: [condition]
    Loop: [trip_count, condition, input]
    Max: [input, input2]
    MaxUnpool: [input, indices, output_shape]
    Mean: [input, input2]
    Min: [input, input2]
    QLinearMatMul: [input, a_scale, a_zero_point, input2, b_scale, b_zero_point, y_scale, y_zero_point]
    QuantizeLinear: [input, scale, zero_point]
    Resize: [input, roi, scales, size]  # from opset 11; opset 10 has only the input and the scales
    Sum: [input, input2]
    Where: [condition, input, input2]

outputs:
  tflite:
    BIDIRECTIONAL_SEQUENCE_RNN: [output, bw_output]
    HASHTABLE_LOOKUP: [output, hits]
    UNIQUE: [output, inverse_indices]
  nnapi:
    LSTM: [scratch, output_state, cell_state, output]
    QUANTIZED_16BIT_LSTM: [cell_state, output]
    RNN: [hidden_state_out, output]
    SVDF: [state, output]
  onnx:
    LayerNormalization: [output, mean, inv_std_dev]
