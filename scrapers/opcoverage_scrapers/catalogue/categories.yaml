# Curated: each operator's category, and a description where its name does not explain it.
activation:
  CELU: Continuously differentiable exponential linear unit.
  CLIP: Limits each element to a lower and an upper bound.
  ELU: Exponential linear unit.
  GEGLU: Multiplies one input by the GELU of the other.
  GELU: Gaussian error linear unit.
  HARDMAX: Gives 1 at the first maximum along an axis, and 0 elsewhere.
  HARD_SIGMOID: A piecewise linear approximation of the sigmoid.
  HARD_SWISH: x * relu6(x + 3) / 6.
  LEAKY_RELU: ReLU with one fixed slope for negative values.
  LOGISTIC: The sigmoid, 1 / (1 + exp(-x)).
  LOG_SOFTMAX:
  MISH: x * tanh(softplus(x)).
  PRELU: ReLU whose slopes for negative values are a tensor.
  RELU: max(x, 0).
  RELU6: Limits each element to [0, 6].
  RELU_0_TO_1: Limits each element to [0, 1].
  RELU_N1_TO_1: Limits each element to [-1, 1].
  SELU: Scaled exponential linear unit.
  SHRINK: Zeroes values near 0 and moves the others towards it.
  SOFTMAX:
  SOFTPLUS: log(1 + exp(x)).
  SOFTSIGN: x / (1 + |x|).
  SWIGLU: Multiplies one input by the swish of the other.
  SWISH: x * sigmoid(alpha * x); SiLU when alpha is 1.
  TANH:
  THRESHOLDED_RELU: Keeps values above a threshold and zeroes the others.
arithmetic:
  ABS:
  ACOS:
  ACOSH:
  ADD:
  ADD_N: Adds any number of tensors, element by element.
  ASIN:
  ASINH:
  ATAN:
  ATAN2: The arc tangent of y / x, in the quadrant that their signs give.
  ATANH:
  CEIL:
  COMPLEX_ABS: The magnitude of each complex element.
  COS:
  COSH:
  DIV:
  ERF: The Gauss error function.
  EXP:
  EXPM1: exp(x) - 1.
  FLOOR:
  FLOOR_DIV: Division, rounded down.
  FLOOR_MOD: The remainder that has the sign of the divisor.
  FMOD: The remainder that has the sign of the dividend.
  IMAG: The imaginary part of each complex element.
  LOG:
  LOG1P: log(1 + x).
  MAXIMUM: The larger of two tensors, element by element.
  MINIMUM: The smaller of two tensors, element by element.
  MUL:
  NEG:
  ONNX_MEAN: Averages several tensors, element by element. MEAN averages along the axes of one.
  POW:
  REAL: The real part of each complex element.
  RECIPROCAL:
  ROUND: Rounds to the nearest integer, with halves to even.
  RSQRT: 1 / sqrt(x).
  SIGN:
  SIN:
  SINH:
  SQRT:
  SQUARE:
  SQUARED_DIFFERENCE: (x - y) squared.
  SUB:
  TAN:
attention:
  ATTENTION: Scaled dot-product attention, with an optional key and value cache.
  LINEAR_ATTENTION: Attention computed as a recurrence over a fixed-size state.
  ROTARY_EMBEDDING: Encodes positions by rotating pairs of features.
classical-ml:
  ARRAY_FEATURE_EXTRACTOR: Selects elements along the last axis.
  BINARIZER: Maps values to 0 or 1 by a threshold.
  CAST_MAP: Converts a map to a tensor.
  CATEGORY_MAPPER: Maps strings to integers, or the reverse.
  DICT_VECTORIZER: Converts a dictionary to a vector.
  FEATURE_VECTORIZER: Joins several inputs into one feature vector.
  IMPUTER: Replaces missing values.
  LABEL_ENCODER: Maps each key to a value.
  LINEAR_CLASSIFIER:
  LINEAR_REGRESSOR:
  NORMALIZER: Scales each row by its maximum, L1 norm or L2 norm.
  ONE_HOT_ENCODER:
  SCALER: Subtracts an offset and multiplies by a scale.
  SVM_CLASSIFIER:
  SVM_REGRESSOR:
  TREE_ENSEMBLE:
  TREE_ENSEMBLE_CLASSIFIER:
  TREE_ENSEMBLE_REGRESSOR:
  ZIP_MAP: Pairs class labels with scores in a map.
container:
  CONCAT_FROM_SEQUENCE:
  OPTIONAL: Wraps a value, or nothing, in an optional.
  OPTIONAL_GET_ELEMENT:
  OPTIONAL_HAS_ELEMENT:
  SEQUENCE_AT:
  SEQUENCE_CONSTRUCT:
  SEQUENCE_EMPTY:
  SEQUENCE_ERASE:
  SEQUENCE_INSERT:
  SEQUENCE_LENGTH:
  SEQUENCE_MAP: Runs a subgraph on each tensor of a sequence.
  SPLIT_TO_SEQUENCE:
control:
  ASSIGN_VARIABLE: Writes a resource variable.
  CALL: Runs another subgraph.
  CALL_ONCE: Runs an initialisation subgraph on the first inference only.
  CUSTOM: An operator that the model names and the application supplies.
  DELEGATE: Stands for nodes that a delegate has taken over.
  IDENTITY: Passes its input on unchanged.
  IF: Runs one of two subgraphs.
  LOOP: Repeats a subgraph for a count, or while a condition holds.
  READ_VARIABLE: Reads a resource variable.
  SCAN: Runs a subgraph on each slice of its inputs, carrying a state.
  VAR_HANDLE: Gives the handle of a resource variable.
  WHILE: Repeats a subgraph while another returns true.
conversion:
  BITCAST: Reads the same bits as another type.
  CAST: Converts to another type.
  CAST_LIKE: Converts to the type of a second tensor.
  DENSIFY: Expands a tensor that is stored sparse.
  DEQUANTIZE: Converts quantised values to floating point.
  DEQUANTIZE_PACKED: Converts a block-quantised byte payload to floating point.
  DYNAMIC_QUANTIZE_LINEAR: Quantises with a scale and zero point computed from the input.
  FAKE_QUANT: Rounds floats as quantisation would, and keeps them floats.
  ONNX_PACK: Packs small integer codes into words. PACK stacks tensors.
  ONNX_UNPACK: Unpacks words into small integer codes. UNPACK unstacks a tensor.
  QUANTIZE: Converts to quantised values, or from one quantisation to another.
convolution:
  CAUSAL_CONV_WITH_STATE: A causal 1-D depthwise convolution that carries its past inputs.
  COL2IM: Folds columns of sliding blocks back into an image.
  CONV_1D:
  CONV_1D_TRANSPOSE:
  CONV_2D:
  CONV_3D:
  CONV_3D_TRANSPOSE:
  CONV_INTEGER: Convolution of 8-bit integers, with a 32-bit result.
  DEFORM_CONV: Convolution that samples its input at learned offsets.
  DEPTHWISE_CONV_2D: Convolves each channel with its own filters.
  GROUPED_CONV_2D: Convolves each group of channels with its own filters.
  QLINEAR_CONV: Quantised convolution, with scales and zero points as operands.
  TRANSPOSE_CONV: Transposed 2-D convolution, also called deconvolution.
creation:
  BERNOULLI: Draws 0 or 1 with the probability that each element gives.
  CONSTANT: Gives a tensor that is stored in the node.
  EYE_LIKE: An identity matrix with the shape of its input.
  FILL: A tensor of a given shape, filled with one value.
  MULTINOMIAL: Draws class indices from rows of logits.
  ONE_HOT:
  RANDOM_NORMAL:
  RANDOM_NORMAL_LIKE:
  RANDOM_STANDARD_NORMAL:
  RANDOM_UNIFORM:
  RANDOM_UNIFORM_LIKE:
  RANGE: Evenly spaced numbers from a start up to a limit.
  ZEROS_LIKE:
detection:
  AXIS_ALIGNED_BBOX_TRANSFORM: Applies predicted offsets to bounding boxes.
  BOX_WITH_NMS_LIMIT: Keeps the best boxes of each class by non-maximum suppression, up to a limit.
  DETECTION_POSTPROCESSING: Decodes boxes against anchors, then applies non-maximum suppression.
  GENERATE_PROPOSALS: Turns anchors, offsets and scores into region proposals.
  HEATMAP_MAX_KEYPOINT: Finds the peak of each keypoint heat map.
  NON_MAX_SUPPRESSION: Drops boxes that overlap a better one, for each batch and class.
  NON_MAX_SUPPRESSION_V4: Drops boxes that overlap a better one, for one class.
  NON_MAX_SUPPRESSION_V5: NON_MAX_SUPPRESSION_V4 that can lower scores instead (soft NMS).
  ROI_ALIGN: Resamples each region of interest to a fixed size, by interpolation.
  ROI_POOLING: Max-pools each region of interest to a fixed size.
image:
  AFFINE_GRID: Makes a sampling grid from affine matrices.
  CENTER_CROP_PAD: Crops or pads about the centre to a given shape.
  GRID_SAMPLE: Samples its input at the positions that a grid gives.
  IMAGE_DECODER:
  RESIZE_BICUBIC:
  RESIZE_BILINEAR:
  RESIZE_NEAREST_NEIGHBOR:
  UPSAMPLE: ONNX's forerunner of Resize, deprecated from opset 10.
indexing:
  BUCKETIZE: Gives the index of the interval that holds each element.
  COMPRESS: Keeps the slices for which a condition is true.
  CONCAT_EMBEDDINGS:
  DYNAMIC_UPDATE_SLICE: Overwrites a slice whose start is known only at run time.
  EMBEDDING_LOOKUP: Selects rows of a table.
  EMBEDDING_LOOKUP_SPARSE: Selects rows of a table by sparse ids, and combines them.
  GATHER: Selects slices along one axis.
  GATHER_ELEMENTS: Selects one element for each index, along one axis.
  GATHER_ND: Selects slices by tuples of indices.
  HASHTABLE: Creates a hash table.
  HASHTABLE_FIND:
  HASHTABLE_IMPORT:
  HASHTABLE_LOOKUP: Selects rows by searching a sorted list of keys.
  HASHTABLE_SIZE:
  LSH_PROJECTION: Projects to a bit vector by locality-sensitive hashing.
  NON_ZERO: The coordinates of the non-zero elements, one row for each axis.
  ONNX_SCATTER_ND: Writes updates into a copy of a tensor. SCATTER_ND starts from zeros.
  SCATTER: ONNX's forerunner of ScatterElements, deprecated from opset 11.
  SCATTER_ELEMENTS: Writes one element for each index, along one axis.
  SCATTER_ND: Adds updates into a tensor of zeros, by tuples of indices.
  SLICE: Cuts out a contiguous block.
  SPARSE_TO_DENSE: Builds a tensor from indices, values and a default.
  STRIDED_SLICE: Cuts out a block, with a step on each axis.
  TENSOR_SCATTER: Writes new entries into a cache along its sequence axis.
  TOPK_V2: The k largest elements and their indices.
  UNIQUE:
  WHERE: The coordinates of the true elements. SELECT_V2 chooses between two tensors.
logic:
  BITWISE_AND:
  BITWISE_NOT:
  BITWISE_OR:
  BITWISE_XOR:
  BIT_SHIFT: Shifts bits left or right.
  EQUAL:
  GREATER:
  GREATER_EQUAL:
  IS_INF:
  IS_NAN:
  LESS:
  LESS_EQUAL:
  LOGICAL_AND:
  LOGICAL_NOT:
  LOGICAL_OR:
  LOGICAL_XOR:
  NOT_EQUAL:
  RIGHT_SHIFT:
  SELECT: Chooses between two tensors of one shape by a condition.
  SELECT_V2: Chooses between two tensors by a condition, with broadcasting.
matrix:
  BATCH_MATMUL: The matrix product of the last two axes, over any leading ones.
  DET: The determinant.
  EINSUM: A sum of products, written in Einstein notation.
  FULLY_CONNECTED: Multiplies by a weight matrix and adds a bias; a dense or linear layer.
  GEMM: The general matrix product, alpha * A * B + beta * C.
  GROUPED_MATMUL: Multiplies each row by the weight matrices that it selects, as in a mixture of experts.
  MATMUL_INTEGER: The matrix product of 8-bit integers, with a 32-bit result.
  MATRIX_DIAG: Builds matrices from their diagonals.
  MATRIX_SET_DIAG: Replaces the diagonals of matrices.
  QLINEAR_MATMUL: The quantised matrix product, with scales and zero points as operands.
  TRILU: Keeps the upper or lower triangle of matrices.
normalization:
  BATCH_NORMALIZATION:
  GROUP_NORMALIZATION:
  INSTANCE_NORMALIZATION:
  L2_NORMALIZATION: Scales vectors to unit Euclidean length.
  LAYER_NORMALIZATION:
  LOCAL_RESPONSE_NORMALIZATION: Scales each element by the energy of its neighbouring channels.
  LP_NORMALIZATION: Scales vectors to unit L1 or L2 norm.
  MEAN_VARIANCE_NORMALIZATION:
  RMS_NORMALIZATION: Divides by the root mean square.
pooling:
  AVERAGE_POOL_1D:
  AVERAGE_POOL_2D:
  AVERAGE_POOL_3D:
  GLOBAL_AVERAGE_POOL:
  GLOBAL_LP_POOL: The Lp norm of each whole channel.
  GLOBAL_MAX_POOL:
  L2_POOL_2D: The root mean square of each window.
  LP_POOL: The Lp norm of each window.
  MAX_POOL_1D:
  MAX_POOL_2D:
  MAX_POOL_3D:
  MAX_UNPOOL: Puts pooled values back where their maxima came from.
  REDUCE_WINDOW: Applies a reduction to each sliding window.
recurrent:
  BIDIRECTIONAL_SEQUENCE_LSTM:
  BIDIRECTIONAL_SEQUENCE_RNN:
  GRU: Gated recurrent unit, over a sequence.
  LSTM: One step of a long short-term memory cell.
  QUANTIZED_16BIT_LSTM: One step of a basic LSTM cell, with 8-bit values and a 16-bit state.
  QUANTIZED_LSTM: One step of a fully quantised LSTM cell.
  RNN: One step of a basic recurrent cell.
  SVDF: A stateful layer that approximates a dense layer over time by a low-rank filter.
  UNIDIRECTIONAL_SEQUENCE_LSTM:
  UNIDIRECTIONAL_SEQUENCE_RNN:
reduction:
  ARG_MAX: The index of the largest element along an axis.
  ARG_MIN: The index of the smallest element along an axis.
  CUMPROD: The running product along an axis.
  CUMSUM: The running sum along an axis.
  LOG_CUMSUM_EXP: The logarithm of the running sum of exponentials.
  MEAN: The average along axes.
  REDUCE_ALL: Logical and along axes.
  REDUCE_ANY: Logical or along axes.
  REDUCE_L1:
  REDUCE_L2:
  REDUCE_LOG_SUM:
  REDUCE_LOG_SUM_EXP:
  REDUCE_MAX:
  REDUCE_MIN:
  REDUCE_PROD:
  REDUCE_SUM_SQUARE:
  SEGMENT_SUM: Sums the rows that share a segment id; the ids are sorted.
  SUM: The sum along axes.
  UNSORTED_SEGMENT_MAX:
  UNSORTED_SEGMENT_MIN:
  UNSORTED_SEGMENT_PROD:
  UNSORTED_SEGMENT_SUM:
shape:
  BATCH_TO_SPACE_ND: Moves blocks from the batch axis into the spatial axes, then crops.
  BROADCAST_ARGS: The shape that two shapes broadcast to.
  BROADCAST_TO:
  CHANNEL_SHUFFLE: Interleaves groups of channels.
  CONCATENATION:
  DEPTH_TO_SPACE: Moves channels into spatial blocks.
  DILATE: Inserts a padding value between elements.
  EDGE_PAD: Pads by repeating the border element.
  EXPAND_DIMS: Inserts an axis of size 1.
  FLATTEN: Reshapes to two dimensions.
  MIRROR_PAD: Pads by reflection.
  PACK: Stacks tensors along a new axis.
  PAD: Pads with zeros.
  PADV2: Pads with a given value.
  RANK: The number of dimensions.
  RESHAPE:
  REVERSE_SEQUENCE: Reverses each sequence of a batch up to its own length.
  REVERSE_V2: Reverses along axes.
  SHAPE: The dimensions, as a tensor.
  SIZE: The number of elements.
  SPACE_TO_BATCH_ND: Pads, then moves spatial blocks into the batch axis.
  SPACE_TO_DEPTH: Moves spatial blocks into channels.
  SPLIT: Splits along an axis into equal parts.
  SPLIT_V: Splits along an axis into parts of given sizes.
  SQUEEZE: Removes axes of size 1.
  TILE: Repeats a tensor along each axis.
  TRANSPOSE: Permutes the axes.
  UNPACK: Unstacks a tensor along an axis.
  WRAP_PAD: Pads with elements from the opposite side.
signal:
  BLACKMAN_WINDOW:
  DFT: The discrete Fourier transform.
  HAMMING_WINDOW:
  HANN_WINDOW:
  MEL_WEIGHT_MATRIX: The matrix that maps a spectrum to the mel scale.
  RFFT2D: The 2-D Fourier transform of real values.
  STFT: The short-time Fourier transform.
text:
  REGEX_FULL_MATCH:
  SKIP_GRAM: Lists the skip-grams of a sentence.
  STRING_CONCAT:
  STRING_NORMALIZER: Removes stop words and changes case.
  STRING_SPLIT:
  TF_IDF_VECTORIZER: Counts and weights n-grams.
training:
  DROPOUT: Zeroes random elements in training; passes its input on in inference.
  NEGATIVE_LOG_LIKELIHOOD_LOSS:
  SOFTMAX_CROSS_ENTROPY_LOSS:
