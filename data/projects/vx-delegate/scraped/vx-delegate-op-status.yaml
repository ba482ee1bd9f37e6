# Written by `coverage scrape vx-delegate-op-status`. Put corrections under curated/.
format: 1
commits:
  vx-delegate-op-status:
    lf-5.10.72-2.2.0: 1d786dd1ab579bf957a99ec79d171112aee4623d
    lf-5.10.72-2.2.2: 1d786dd1ab579bf957a99ec79d171112aee4623d
    lf-5.10.72-2.2.3: 1d786dd1ab579bf957a99ec79d171112aee4623d
    lf-5.15.5-1.0.0: 2724add7e95a488b677a23ce0739be83a5d964ce
    lf-5.15.52-2.1.0: 1e1669714c6fdc70fbd0f42e4c2b346073e805fd
    lf-5.15.71-2.2.0: 84edae24c7e921f7e322bd796b9fd3c064b10522
    lf-5.15.71-2.2.1: 7514946a0a0ae951a74097d5eb5ad7afa486dc3d
    lf-5.15.71-2.2.2: 7514946a0a0ae951a74097d5eb5ad7afa486dc3d
    lf-6.1.1-1.0.0: ae9a193a3801ae7b027df65e5ecd97724c64af12
    lf-6.1.22-2.0.0: a0b0d0069405dbd33116d15e4b35cc5c13a8a085
    lf-6.1.36-2.1.0: 492939bc45264805cfb72c2f182db4b408e7bdd1
    lf-6.1.55-2.2.0: c8a9737c63fddc3841d58b27a238b647ab51b8b9
    lf-6.6.3-1.0.0: 44aab8a50b37d55399771a2cad3fe017d3b5cdd3
listings:
- source: vx-delegate-op-status
  backends:
  - vsi-vx
  seen:
  - {releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md}
  claims:
  - {name: ABS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 107}
  - {name: ADD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 6}
  - {name: ADD_N, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 112}
  - {name: ARG_MAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 62}
  - {name: ARG_MIN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 85}
  - {name: AVERAGE_POOL_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 7}
  - {name: BATCH_MATMUL, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 132}
  - {name: BATCH_MATMUL, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 132}
  - {name: BATCH_TO_SPACE_ND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 43}
  - {name: BIDIRECTIONAL_SEQUENCE_LSTM, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 58}
  - {name: BIDIRECTIONAL_SEQUENCE_LSTM, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 58}
  - {name: BIDIRECTIONAL_SEQUENCE_RNN, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 52}
  - {name: BIDIRECTIONAL_SEQUENCE_RNN, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 52}
  - {name: CALL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 37}
  - {name: CAST, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 59}
  - {name: CEIL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 110}
  - {name: CONCATENATION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 8}
  - {name: CONCAT_EMBEDDINGS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 35}
  - {name: CONV_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 9}
  - {name: CONV_3D, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 133}
  - {name: COS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 114}
  - {name: CUSTOM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 38}
  - {name: DELEGATE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 57}
  - {name: DENSIFY, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 130}
  - {name: DEPTHWISE_CONV_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 10}
  - {name: DEPTH_TO_SPACE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 11}
  - {name: DEQUANTIZE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 12}
  - {name: DIV, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 48}
  - {name: ELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 117}
  - {name: EMBEDDING_LOOKUP, releases: lf-5.10.72-2.2.0..lf-6.1.1-1.0.0, status: unsupported, path: op_status.md, line: 13}
  - {name: EMBEDDING_LOOKUP, releases: lf-6.1.22-2.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 13}
  - {name: EMBEDDING_LOOKUP_SPARSE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 39}
  - {name: EQUAL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 77}
  - {name: EXP, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 53}
  - {name: EXPAND_DIMS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 76}
  - {name: FAKE_QUANT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 86}
  - {name: FILL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 100}
  - {name: FLOOR, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 14}
  - {name: FLOOR, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 14}
  - {name: FLOOR_DIV, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 96}
  - {name: FLOOR_DIV, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 96}
  - {name: FLOOR_MOD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 101}
  - {name: FULLY_CONNECTED, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 15}
  - {name: GATHER, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 42}
  - {name: GATHER_ND, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 113}
  - {name: GATHER_ND, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 113}
  - {name: GREATER, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 67}
  - {name: GREATER_EQUAL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 68}
  - {name: HARD_SWISH, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 123}
  - {name: HASHTABLE_LOOKUP, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 16}
  - {name: HASHTABLE_LOOKUP, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 16}
  - {name: IF, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 124}
  - {name: L2_NORMALIZATION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 17}
  - {name: L2_POOL_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 18}
  - {name: LEAKY_RELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 104}
  - {name: LESS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 64}
  - {name: LESS_EQUAL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 69}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 19}
  - {name: LOG, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 79}
  - {name: LOGICAL_AND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 92}
  - {name: LOGICAL_NOT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 93}
  - {name: LOGICAL_OR, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 90}
  - {name: LOGISTIC, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 20}
  - {name: LOG_SOFTMAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 56}
  - {name: LSH_PROJECTION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 21}
  - {name: LSTM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 22}
  - {name: MATRIX_DIAG, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 119}
  - {name: MATRIX_SET_DIAG, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 121}
  - {name: MAXIMUM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 61}
  - {name: MAX_POOL_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 23}
  - {name: MEAN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 46}
  - {name: MINIMUM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 63}
  - {name: MIRROR_PAD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 106}
  - {name: MUL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 24}
  - {name: NEG, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 65}
  - {name: NON_MAX_SUPPRESSION_V4, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 126}
  - {name: NON_MAX_SUPPRESSION_V5, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 127}
  - {name: NOT_EQUAL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 78}
  - {name: ONE_HOT, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 91}
  - {name: ONE_HOT, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 91}
  - {name: PACK, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 89}
  - {name: PAD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 40}
  - {name: PADV2, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 66}
  - {name: POW, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 84}
  - {name: PRELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 60}
  - {name: QUANTIZE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 120}
  - {name: RANGE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 102}
  - {name: RANK, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 116}
  - {name: REDUCE_ANY, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 97}
  - {name: REDUCE_MAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 88}
  - {name: REDUCE_MIN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 95}
  - {name: REDUCE_PROD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 87}
  - {name: RELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 25}
  - {name: RELU6, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 27}
  - {name: RELU_N1_TO_1, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 26}
  - {name: RESHAPE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 28}
  - {name: RESIZE_BILINEAR, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 29}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 103}
  - {name: REVERSE_SEQUENCE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 118}
  - {name: REVERSE_V2, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 111}
  - {name: REVERSE_V2, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 111}
  - {name: RNN, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 30}
  - {name: RNN, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 30}
  - {name: ROUND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 122}
  - {name: RSQRT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 82}
  - {name: SCATTER_ND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 128}
  - {name: SEGMENT_SUM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 131}
  - {name: SELECT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 70}
  - {name: SELECT_V2, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 129}
  - {name: SHAPE, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 83}
  - {name: SHAPE, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 83}
  - {name: SIN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 72}
  - {name: SKIP_GRAM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 36}
  - {name: SLICE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 71}
  - {name: SOFTMAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 31}
  - {name: SPACE_TO_BATCH_ND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 44}
  - {name: SPACE_TO_DEPTH, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 32}
  - {name: SPARSE_TO_DENSE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 74}
  - {name: SPLIT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 55}
  - {name: SPLIT_V, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 108}
  - {name: SPLIT_V, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 108}
  - {name: SQRT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 81}
  - {name: SQUARE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 98}
  - {name: SQUARED_DIFFERENCE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 105}
  - {name: SQUEEZE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 49}
  - {name: STRIDED_SLICE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 51}
  - {name: SUB, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 47}
  - {name: SUM, releases: lf-5.10.72-2.2.0..lf-5.15.5-1.0.0, status: unsupported, path: op_status.md, line: 80}
  - {name: SUM, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_status.md, line: 80}
  - {name: SVDF, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 33}
  - {name: TANH, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 34}
  - {name: TILE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 75}
  - {name: TOPK_V2, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 54}
  - {name: TRANSPOSE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 45}
  - {name: TRANSPOSE_CONV, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_status.md, line: 73}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 50}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 50}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 41}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 41}
  - {name: UNIQUE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 109}
  - {name: UNPACK, releases: lf-5.10.72-2.2.0..lf-5.15.71-2.2.2, status: unsupported, path: op_status.md, line: 94}
  - {name: UNPACK, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_status.md, line: 94}
  - {name: WHERE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 115}
  - {name: WHILE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 125}
  - {name: ZEROS_LIKE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_status.md, line: 99}
