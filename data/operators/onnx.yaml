# Written by `coverage scrape catalogue`. Edit the tables in opcoverage_scrapers/catalogue/.
format: 1
vocabularies:
- id: onnx
  title: ONNX operator
  names:
    Abs: ABS
    Acos: ACOS
    Acosh: ACOSH
    Add: {operators: [ADD], inputs: [input, input2]}
    AffineGrid: {operators: [AFFINE_GRID], inputs: [input, size]}
    And: {operators: [LOGICAL_AND], inputs: [input, input2]}
    ArgMax: ARG_MAX
    ArgMin: ARG_MIN
    ArrayFeatureExtractor: {operators: [ARRAY_FEATURE_EXTRACTOR], inputs: [input, input2]}
    Asin: ASIN
    Asinh: ASINH
    Atan: ATAN
    Atanh: ATANH
    Attention: {operators: [ATTENTION], inputs: [input, key, value, attn_mask, past_key, past_value, nonpad_kv_seqlen], outputs: [output, present_key, present_value, qk_matmul_output]}
    AveragePool: {operators: [AVERAGE_POOL_2D], family: [AVERAGE_POOL_1D, AVERAGE_POOL_3D], when: {AVERAGE_POOL_1D: len(options.kernel_shape) == 1, AVERAGE_POOL_3D: len(options.kernel_shape) == 3}}
    BatchNormalization: {operators: [BATCH_NORMALIZATION], inputs: [input, scale, bias, mean, variance], outputs: [output, running_mean, running_var]}
    Bernoulli: BERNOULLI
    Binarizer: BINARIZER
    BitCast: BITCAST
    BitShift: {operators: [BIT_SHIFT], family: [RIGHT_SHIFT], inputs: [input, input2]}
    BitwiseAnd: {operators: [BITWISE_AND], inputs: [input, input2]}
    BitwiseNot: BITWISE_NOT
    BitwiseOr: {operators: [BITWISE_OR], inputs: [input, input2]}
    BitwiseXor: {operators: [BITWISE_XOR], inputs: [input, input2]}
    BlackmanWindow: BLACKMAN_WINDOW
    Cast: CAST
    CastLike: {operators: [CAST_LIKE], inputs: [input, target_type]}
    CastMap: CAST_MAP
    CategoryMapper: CATEGORY_MAPPER
    CausalConvWithState: {operators: [CAUSAL_CONV_WITH_STATE], inputs: [input, weights, bias, past_state], outputs: [output, present_state]}
    Ceil: CEIL
    Celu: CELU
    CenterCropPad: {operators: [CENTER_CROP_PAD], inputs: [input, shape]}
    Clip: {operators: [CLIP], defining: [RELU6, RELU_0_TO_1, RELU_N1_TO_1], inputs: [input, lower, upper]}
    Col2Im: {operators: [COL2IM], inputs: [input, image_shape, block_shape]}
    Compress: {operators: [COMPRESS], inputs: [input, condition]}
    Concat: CONCATENATION
    ConcatFromSequence: CONCAT_FROM_SEQUENCE
    Constant: CONSTANT
    ConstantOfShape: {operators: [FILL], inputs: [shape]}
    Conv: {operators: [CONV_2D], family: [CONV_1D, CONV_3D, DEPTHWISE_CONV_2D, GROUPED_CONV_2D], when: {CONV_1D: weights.rank == 3, CONV_3D: weights.rank == 5, DEPTHWISE_CONV_2D: 'weights.rank == 4 and options.group > 1 and weights.shape[1] == 1', GROUPED_CONV_2D: 'weights.rank == 4 and options.group > 1 and weights.shape[1] > 1'}, inputs: [input, weights, bias]}
    ConvInteger: {operators: [CONV_INTEGER], inputs: [input, weights, x_zero_point, w_zero_point]}
    ConvTranspose: {operators: [TRANSPOSE_CONV], family: [CONV_1D_TRANSPOSE, CONV_3D_TRANSPOSE], when: {CONV_1D_TRANSPOSE: weights.rank == 3, CONV_3D_TRANSPOSE: weights.rank == 5}, inputs: [input, weights, bias]}
    Cos: COS
    Cosh: COSH
    CumProd: {operators: [CUMPROD], inputs: [input, axis]}
    CumSum: {operators: [CUMSUM], inputs: [input, axis]}
    DFT: {operators: [DFT], inputs: [input, dft_length, axis]}
    DeformConv: {operators: [DEFORM_CONV], inputs: [input, weights, offset, bias, mask]}
    DepthToSpace: DEPTH_TO_SPACE
    DequantizeLinear: {operators: [DEQUANTIZE], inputs: [input, scale, zero_point]}
    DequantizePacked: DEQUANTIZE_PACKED
    Det: DET
    DictVectorizer: DICT_VECTORIZER
    Div: {operators: [DIV], inputs: [input, input2]}
    Dropout: {operators: [DROPOUT], inputs: [input, ratio, training_mode], outputs: [output, mask]}
    DynamicQuantizeLinear: {operators: [DYNAMIC_QUANTIZE_LINEAR], outputs: [output, y_scale, y_zero_point]}
    Einsum: EINSUM
    Elu: ELU
    Equal: {operators: [EQUAL], inputs: [input, input2]}
    Erf: ERF
    Exp: EXP
    Expand: {operators: [BROADCAST_TO], inputs: [input, shape]}
    Expm1: EXPM1
    EyeLike: EYE_LIKE
    FeatureVectorizer: FEATURE_VECTORIZER
    Flatten: FLATTEN
    Floor: FLOOR
    GRU: {operators: [GRU], inputs: [input, weights, recurrent_weights, bias, seq_lengths, initial_h], outputs: [output, y_h]}
    Gather: {operators: [GATHER], inputs: [input, indices]}
    GatherElements: {operators: [GATHER_ELEMENTS], inputs: [input, indices]}
    GatherND: {operators: [GATHER_ND], inputs: [input, indices]}
    GeGLU: {operators: [GEGLU], inputs: [input, input2]}
    Gelu: GELU
    Gemm: {operators: [FULLY_CONNECTED, GEMM], inputs: [input, weights, bias]}
    GlobalAveragePool: GLOBAL_AVERAGE_POOL
    GlobalLpPool: GLOBAL_LP_POOL
    GlobalMaxPool: GLOBAL_MAX_POOL
    Greater: {operators: [GREATER], inputs: [input, input2]}
    GreaterOrEqual: {operators: [GREATER_EQUAL], inputs: [input, input2]}
    GridSample: {operators: [GRID_SAMPLE], inputs: [input, grid]}
    GroupNormalization: {operators: [GROUP_NORMALIZATION], inputs: [input, scale, bias]}
    GroupedMatMul: {operators: [GROUPED_MATMUL], inputs: [input, weights, group_indices, bias]}
    HammingWindow: HAMMING_WINDOW
    HannWindow: HANN_WINDOW
    HardSigmoid: HARD_SIGMOID
    HardSwish: HARD_SWISH
    Hardmax: HARDMAX
    Identity: IDENTITY
    If: {operators: [IF], inputs: [condition]}
    ImageDecoder: IMAGE_DECODER
    Imputer: IMPUTER
    InstanceNormalization: {operators: [INSTANCE_NORMALIZATION], inputs: [input, scale, bias]}
    IsInf: IS_INF
    IsNaN: IS_NAN
    LRN: LOCAL_RESPONSE_NORMALIZATION
    LSTM: {operators: [UNIDIRECTIONAL_SEQUENCE_LSTM], defining: [LSTM], family: [BIDIRECTIONAL_SEQUENCE_LSTM], when: {BIDIRECTIONAL_SEQUENCE_LSTM: options.direction == 'bidirectional'}, inputs: [input, weights, recurrent_weights, bias, seq_lengths, initial_h, initial_c, p], outputs: [output, y_h, y_c]}
    LabelEncoder: LABEL_ENCODER
    LayerNormalization: {operators: [LAYER_NORMALIZATION], inputs: [input, scale, bias], outputs: [output, mean, inv_std_dev]}
    LeakyRelu: LEAKY_RELU
    Less: {operators: [LESS], inputs: [input, input2]}
    LessOrEqual: {operators: [LESS_EQUAL], inputs: [input, input2]}
    LinearAttention: {operators: [LINEAR_ATTENTION], inputs: [input, key, value, past_state, decay, beta], outputs: [output, present_state, states]}
    LinearClassifier: {operators: [LINEAR_CLASSIFIER], outputs: [output, z]}
    LinearRegressor: LINEAR_REGRESSOR
    Log: LOG
    Log1p: LOG1P
    LogCumSumExp: LOG_CUMSUM_EXP
    LogSoftmax: LOG_SOFTMAX
    Loop: {operators: [LOOP], inputs: [trip_count, condition, input]}
    LpNormalization: {operators: [LP_NORMALIZATION], defining: [L2_NORMALIZATION]}
    LpPool: LP_POOL
    MatMul: {operators: [BATCH_MATMUL], family: [FULLY_CONNECTED], inputs: [input, input2]}
    MatMulInteger: {operators: [MATMUL_INTEGER], inputs: [input, input2, a_zero_point, b_zero_point]}
    Max: {operators: [MAXIMUM], inputs: [input, input2]}
    MaxPool: {operators: [MAX_POOL_2D], family: [MAX_POOL_1D, MAX_POOL_3D], when: {MAX_POOL_1D: len(options.kernel_shape) == 1, MAX_POOL_3D: len(options.kernel_shape) == 3}, outputs: [output, indices]}
    MaxRoiPool: {operators: [ROI_POOLING], inputs: [input, rois]}
    MaxUnpool: {operators: [MAX_UNPOOL], inputs: [input, indices, output_shape]}
    Mean: {operators: [ONNX_MEAN], inputs: [input, input2]}
    MeanVarianceNormalization: MEAN_VARIANCE_NORMALIZATION
    MelWeightMatrix: {operators: [MEL_WEIGHT_MATRIX], inputs: [input, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz]}
    Min: {operators: [MINIMUM], inputs: [input, input2]}
    Mish: MISH
    Mod: {operators: [FLOOR_MOD], family: [FMOD], when: {FMOD: options.fmod == 1}, inputs: [input, input2]}
    Mul: {operators: [MUL], inputs: [input, input2]}
    Multinomial: MULTINOMIAL
    Neg: NEG
    NegativeLogLikelihoodLoss: {operators: [NEGATIVE_LOG_LIKELIHOOD_LOSS], inputs: [input, target, weights]}
    NonMaxSuppression: {operators: [NON_MAX_SUPPRESSION], inputs: [input, scores, max_output_boxes_per_class, iou_threshold, score_threshold]}
    NonZero: NON_ZERO
    Normalizer: NORMALIZER
    Not: LOGICAL_NOT
    OneHot: {operators: [ONE_HOT], inputs: [input, depth, values]}
    OneHotEncoder: ONE_HOT_ENCODER
    Optional: OPTIONAL
    OptionalGetElement: OPTIONAL_GET_ELEMENT
    OptionalHasElement: OPTIONAL_HAS_ELEMENT
    Or: {operators: [LOGICAL_OR], inputs: [input, input2]}
    PRelu: {operators: [PRELU], inputs: [input, alpha]}
    Pack: ONNX_PACK
    Pad: {operators: [PAD], family: [EDGE_PAD, MIRROR_PAD, PADV2, WRAP_PAD], when: {EDGE_PAD: options.mode == 'edge', MIRROR_PAD: options.mode == 'reflect', PADV2: options.mode == 'constant' and (options.value != 0 if version < 11 else constant_values.present and (not constant_values.constant or any(v != 0 for v in constant_values.values))), WRAP_PAD: options.mode == 'wrap'}, inputs: [input, paddings, constant_values, axis]}
    Pow: {operators: [POW], inputs: [input, input2]}
    QLinearConv: {operators: [QLINEAR_CONV], inputs: [input, x_scale, x_zero_point, weights, w_scale, w_zero_point, y_scale, y_zero_point, bias]}
    QLinearMatMul: {operators: [QLINEAR_MATMUL], inputs: [input, a_scale, a_zero_point, input2, b_scale, b_zero_point, y_scale, y_zero_point]}
    QuantizeLinear: {operators: [QUANTIZE], inputs: [input, scale, zero_point]}
    RMSNormalization: {operators: [RMS_NORMALIZATION], inputs: [input, scale]}
    RNN: {operators: [UNIDIRECTIONAL_SEQUENCE_RNN], defining: [RNN], family: [BIDIRECTIONAL_SEQUENCE_RNN], when: {BIDIRECTIONAL_SEQUENCE_RNN: options.direction == 'bidirectional'}, inputs: [input, weights, recurrent_weights, bias, seq_lengths, initial_h], outputs: [output, y_h]}
    RandomNormal: {operators: [RANDOM_NORMAL], defining: [RANDOM_STANDARD_NORMAL]}
    RandomNormalLike: RANDOM_NORMAL_LIKE
    RandomUniform: RANDOM_UNIFORM
    RandomUniformLike: RANDOM_UNIFORM_LIKE
    Range: {operators: [RANGE], inputs: [input, limit, delta]}
    Reciprocal: RECIPROCAL
    ReduceL1: {operators: [REDUCE_L1], inputs: [input, axis]}
    ReduceL2: {operators: [REDUCE_L2], inputs: [input, axis]}
    ReduceLogSum: {operators: [REDUCE_LOG_SUM], inputs: [input, axis]}
    ReduceLogSumExp: {operators: [REDUCE_LOG_SUM_EXP], inputs: [input, axis]}
    ReduceMax: {operators: [REDUCE_MAX], inputs: [input, axis]}
    ReduceMean: {operators: [MEAN], inputs: [input, axis]}
    ReduceMin: {operators: [REDUCE_MIN], inputs: [input, axis]}
    ReduceProd: {operators: [REDUCE_PROD], inputs: [input, axis]}
    ReduceSum: {operators: [SUM], inputs: [input, axis]}
    ReduceSumSquare: {operators: [REDUCE_SUM_SQUARE], inputs: [input, axis]}
    RegexFullMatch: REGEX_FULL_MATCH
    Relu: RELU
    Reshape: {operators: [RESHAPE], inputs: [input, shape]}
    Resize: {operators: [RESIZE_BILINEAR], family: [RESIZE_BICUBIC, RESIZE_NEAREST_NEIGHBOR], when: {RESIZE_BICUBIC: options.mode == 'cubic', RESIZE_NEAREST_NEIGHBOR: options.mode == 'nearest'}, inputs: [input, roi, scales, size]}
    ReverseSequence: {operators: [REVERSE_SEQUENCE], inputs: [input, seq_lengths]}
    RoiAlign: {operators: [ROI_ALIGN], inputs: [input, rois, batch_indices]}
    RotaryEmbedding: {operators: [ROTARY_EMBEDDING], inputs: [input, cos_cache, sin_cache, position_ids]}
    Round: ROUND
    STFT: {operators: [STFT], inputs: [input, frame_step, window, frame_length]}
    SVMClassifier: {operators: [SVM_CLASSIFIER], outputs: [output, z]}
    SVMRegressor: SVM_REGRESSOR
    Scaler: SCALER
    Scan: SCAN
    Scatter: {operators: [SCATTER], inputs: [input, indices, updates]}
    ScatterElements: {operators: [SCATTER_ELEMENTS], inputs: [input, indices, updates]}
    ScatterND: {operators: [ONNX_SCATTER_ND], inputs: [input, indices, updates]}
    Selu: SELU
    SequenceAt: {operators: [SEQUENCE_AT], inputs: [input, position]}
    SequenceConstruct: SEQUENCE_CONSTRUCT
    SequenceEmpty: SEQUENCE_EMPTY
    SequenceErase: {operators: [SEQUENCE_ERASE], inputs: [input, position]}
    SequenceInsert: {operators: [SEQUENCE_INSERT], inputs: [input, tensor, position]}
    SequenceLength: SEQUENCE_LENGTH
    SequenceMap: {operators: [SEQUENCE_MAP], inputs: [input, additional_inputs]}
    Shape: SHAPE
    Shrink: SHRINK
    Sigmoid: LOGISTIC
    Sign: SIGN
    Sin: SIN
    Sinh: SINH
    Size: SIZE
    Slice: {operators: [SLICE], family: [STRIDED_SLICE], when: {STRIDED_SLICE: strides.present and (not strides.constant or any(s != 1 for s in strides.values))}, inputs: [input, begin, end, axis, strides]}
    Softmax: SOFTMAX
    SoftmaxCrossEntropyLoss: {operators: [SOFTMAX_CROSS_ENTROPY_LOSS], inputs: [input, labels, weights], outputs: [output, log_prob]}
    Softplus: SOFTPLUS
    Softsign: SOFTSIGN
    SpaceToDepth: SPACE_TO_DEPTH
    Split: {operators: [SPLIT], defining: [SPLIT_V], inputs: [input, size_splits]}
    SplitToSequence: {operators: [SPLIT_TO_SEQUENCE], inputs: [input, size_splits]}
    Sqrt: SQRT
    Squeeze: {operators: [SQUEEZE], inputs: [input, axis]}
    StringConcat: {operators: [STRING_CONCAT], inputs: [input, input2]}
    StringNormalizer: STRING_NORMALIZER
    StringSplit: {operators: [STRING_SPLIT], outputs: [output, z]}
    Sub: {operators: [SUB], inputs: [input, input2]}
    Sum: {operators: [ADD_N], inputs: [input, input2]}
    SwiGLU: {operators: [SWIGLU], inputs: [input, input2]}
    Swish: SWISH
    Tan: TAN
    Tanh: TANH
    TensorScatter: {operators: [TENSOR_SCATTER], inputs: [input, update, write_indices]}
    TfIdfVectorizer: TF_IDF_VECTORIZER
    ThresholdedRelu: THRESHOLDED_RELU
    Tile: {operators: [TILE], inputs: [input, multiples]}
    TopK: {operators: [TOPK_V2], inputs: [input, k], outputs: [output, indices]}
    Transpose: TRANSPOSE
    TreeEnsemble: TREE_ENSEMBLE
    TreeEnsembleClassifier: {operators: [TREE_ENSEMBLE_CLASSIFIER], outputs: [output, z]}
    TreeEnsembleRegressor: TREE_ENSEMBLE_REGRESSOR
    Trilu: {operators: [TRILU], inputs: [input, k]}
    Unique: {operators: [UNIQUE], outputs: [output, indices, inverse_indices, counts]}
    Unpack: {operators: [ONNX_UNPACK], inputs: [input, count]}
    Unsqueeze: {operators: [EXPAND_DIMS], inputs: [input, axis]}
    Upsample: {operators: [UPSAMPLE], inputs: [input, scales]}
    Where: {operators: [SELECT_V2], inputs: [condition, input, input2]}
    Xor: {operators: [LOGICAL_XOR], inputs: [input, input2]}
    ZipMap: ZIP_MAP
