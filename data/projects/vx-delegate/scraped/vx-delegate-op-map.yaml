# Written by `coverage scrape vx-delegate-op-map`. Put corrections under curated/.
format: 1
commits:
  vx-delegate-op-map:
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
- source: vx-delegate-op-map
  backends:
  - vsi-vx
  seen:
  - {releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc}
  claims:
  - {name: ABS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1758}
  - {name: ADD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1783}
  - {name: ADD_N, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1793}
  - {name: ARG_MAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1850}
  - {name: ARG_MIN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1848}
  - {name: AVERAGE_POOL_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1740}
  - {name: BATCH_MATMUL, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2696}
  - {name: BATCH_TO_SPACE_ND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1817}
  - {name: BIDIRECTIONAL_SEQUENCE_LSTM, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3352}
  - {name: BIDIRECTIONAL_SEQUENCE_RNN, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3343}
  - {name: BROADCAST_TO, releases: lf-6.1.22-2.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3450}
  - {name: CAST, releases: lf-6.1.22-2.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3449}
  - {name: CONCATENATION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1749}
  - {name: CONV_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1737}
  - {name: CONV_3D, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2742}
  - {name: DEPTHWISE_CONV_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1742}
  - {name: DEPTH_TO_SPACE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1797}
  - {name: DEQUANTIZE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1743}
  - {name: DIV, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1785}
  - {name: ELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1800}
  - {name: EMBEDDING_LOOKUP, releases: lf-6.1.22-2.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3447}
  - {name: EQUAL, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2655}
  - {name: EXP, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1762}
  - {name: EXPAND_DIMS, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1756}
  - {name: FLOOR, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2636}
  - {name: FLOOR_DIV, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2637}
  - {name: FULLY_CONNECTED, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1735}
  - {name: GATHER, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1815}
  - {name: GATHER_ND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1816}
  - {name: GELU, releases: lf-6.1.36-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3774}
  - {name: GREATER, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2640}
  - {name: GREATER_EQUAL, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2643}
  - {name: HARD_SWISH, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1774}
  - {name: HASHTABLE_LOOKUP, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3393}
  - {name: L2_NORMALIZATION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1752}
  - {name: LEAKY_RELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1835}
  - {name: LESS, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2647}
  - {name: LESS_EQUAL, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2648}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1750}
  - {name: LOG, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1764}
  - {name: LOGICAL_AND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1836}
  - {name: LOGICAL_NOT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1771}
  - {name: LOGICAL_OR, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1839}
  - {name: LOGISTIC, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1807}
  - {name: MAXIMUM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1780}
  - {name: MAX_POOL_2D, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1738}
  - {name: MEAN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1834}
  - {name: MINIMUM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1777}
  - {name: MIRROR_PAD, releases: lf-6.1.36-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3712}
  - {name: MUL, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1786}
  - {name: NEG, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1812}
  - {name: NOT_EQUAL, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2651}
  - {name: ONE_HOT, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2620}
  - {name: PACK, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1846}
  - {name: PAD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1755}
  - {name: POW, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1788}
  - {name: PRELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1798}
  - {name: QUANTIZE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1746}
  - {name: REDUCE_ANY, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1827}
  - {name: REDUCE_MAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1824}
  - {name: REDUCE_MIN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1819}
  - {name: REDUCE_PROD, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1830}
  - {name: RELU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1802}
  - {name: RELU6, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1806}
  - {name: RELU_N1_TO_1, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1804}
  - {name: RESHAPE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1753}
  - {name: RESIZE_BILINEAR, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1791}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1789}
  - {name: REVERSE_V2, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2707}
  - {name: RNN, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2697}
  - {name: RSQRT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1768}
  - {name: SCATTER_ND, releases: lf-6.1.36-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3846}
  - {name: SELECT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1844}
  - {name: SELECT_V2, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1845}
  - {name: SHAPE, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3392}
  - {name: SIN, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1760}
  - {name: SLICE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1842}
  - {name: SOFTMAX, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1736}
  - {name: SPACE_TO_BATCH_ND, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1818}
  - {name: SPACE_TO_DEPTH, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1796}
  - {name: SPLIT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1794}
  - {name: SPLIT_V, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2732}
  - {name: SQRT, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1766}
  - {name: SQUARE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1770}
  - {name: SQUARED_DIFFERENCE, releases: lf-6.1.36-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3845}
  - {name: SQUEEZE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1795}
  - {name: STRIDED_SLICE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1754}
  - {name: SUB, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1784}
  - {name: SUM, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1823}
  - {name: TANH, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1814}
  - {name: TRANSPOSE, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1810}
  - {name: TRANSPOSE_CONV, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1843}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2704}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: lf-6.1.1-1.0.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 3341}
  - {name: UNPACK, releases: lf-5.15.52-2.1.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 2737}
  - {name: WRNN_BIDI_SEQGRU, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, status: unsupported, path: op_map.cc, line: 1882}
  - {name: vsi-npu, releases: lf-5.10.72-2.2.0..lf-6.6.3-1.0.0, path: op_map.cc, line: 1883}
