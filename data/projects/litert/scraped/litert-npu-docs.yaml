# Written by `coverage scrape litert-npu-docs`. Put corrections under curated/.
format: 1
commits:
  litert-npu-docs:
    2.1.0rc1: 13a29dc756c6986808d2b5da10395fa591abc081
    2.1.0: aa698a2459c35f873809a4f945da09f2706f123d
    2.1.1: c8b2d3189cbbec5890870ba8e243c7293974d040
    2.1.2: 7cd848d3b20e2de517d70f1ac50f8d9a2e2d9dcb
    2.1.3: 7b113d8dcd3391ea28f6a4e66b7d186f0f2ee62e
    2.1.4: ea79caffdd0f52cd44f203674f18a16a3cb861ad
    2.1.5: 9d26e89d88ef8785b6a1e54ec41ac8add215a125
    2.1.6: 1461b6b2def31713f5c71446eab844aae05d02e9
    2.2.0: 145c7523ff08d5e57ab5c582141775eea47da9c7
listings:
- source: litert-npu-docs
  backends:
  - litert-mediatek
  seen:
  - {releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md}
  claims:
  - {name: ABS, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 42}
  - {name: ADD, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 43}
  - {name: AVERAGE_POOL_2D, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 45}
  - {name: BATCH_MATMUL, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 49}
  - {name: CAST, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 52}
  - {name: CONCATENATION, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 53}
  - {name: CONV_2D, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 56}
  - {name: DEPTHWISE_CONV_2D, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 61}
  - {name: DEQUANTIZE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 60}
  - {name: DIV, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 66}
  - {name: FULLY_CONNECTED, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 68}
  - {name: GELU, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 72}
  - {name: GREATER, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 74}
  - {name: HARD_SWISH, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 75}
  - {name: L2_NORMALIZATION, releases: 2.1.4..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 133}
  - {name: LEAKY_RELU, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 89}
  - {name: LESS, releases: 2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 57}
  - {name: LOGISTIC, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 76}
  - {name: MAXIMUM, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 77}
  - {name: MAX_POOL_2D, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 78}
  - {name: MEAN, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 81}
  - {name: MINIMUM, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 83}
  - {name: MUL, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 84}
  - {name: PAD, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 86}
  - {name: PADV2, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 87}
  - {name: PRELU, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 88}
  - {name: QUANTIZE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 92}
  - {name: REDUCE_MAX, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 93}
  - {name: RELU, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 95}
  - {name: RESHAPE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 96}
  - {name: RESIZE_BILINEAR, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 97}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 101}
  - {name: RSQRT, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 105}
  - {name: SLICE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 106}
  - {name: SOFTMAX, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 107}
  - {name: SPLIT, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 109}
  - {name: SQRT, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 111}
  - {name: SQUARED_DIFFERENCE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 112}
  - {name: STABLEHLO_COMPOSITE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 128}
  - {name: STRIDED_SLICE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 114}
  - {name: SUB, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 118}
  - {name: SUM, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 120}
  - {name: TANH, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 122}
  - {name: TRANSPOSE, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 123}
  - {name: TRANSPOSE_CONV, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/MediaTek_Neuro_Compiler.md, line: 124}
- source: litert-npu-docs
  backends:
  - litert-qualcomm
  seen:
  - {releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md}
  claims:
  - {name: ABS, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 44}
  - {name: ADD, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 45}
  - {name: ARG_MAX, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 46}
  - {name: ARG_MIN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 47}
  - {name: AVERAGE_POOL_2D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 48}
  - {name: BATCH_MATMUL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 49}
  - {name: BATCH_TO_SPACE_ND, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 50}
  - {name: BROADCAST_TO, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 50}
  - {name: CAST, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 51}
  - {name: CEIL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 52}
  - {name: CONCATENATION, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 53}
  - {name: CONV_2D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 54}
  - {name: CONV_3D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 55}
  - {name: COS, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 56}
  - {name: CUMSUM, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 57}
  - {name: DEPTHWISE_CONV_2D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 59}
  - {name: DEPTH_TO_SPACE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 58}
  - {name: DEQUANTIZE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 60}
  - {name: DIV, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 61}
  - {name: DYNAMIC_UPDATE_SLICE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 62}
  - {name: ELU, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 63}
  - {name: EMBEDDING_LOOKUP, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 64}
  - {name: EQUAL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 65}
  - {name: EXP, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 66}
  - {name: FLOOR, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 67}
  - {name: FLOOR_DIV, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 68}
  - {name: FLOOR_MOD, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 70}
  - {name: FULLY_CONNECTED, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 69}
  - {name: GATHER, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 70}
  - {name: GATHER_ND, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 71}
  - {name: GELU, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 72}
  - {name: GREATER, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 73}
  - {name: GREATER_EQUAL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 74}
  - {name: HARD_SWISH, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 75}
  - {name: L2_NORMALIZATION, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 76}
  - {name: L2_POOL_2D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 77}
  - {name: LEAKY_RELU, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 78}
  - {name: LESS, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 79}
  - {name: LESS_EQUAL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 80}
  - {name: LOG, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 81}
  - {name: LOGICAL_AND, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 82}
  - {name: LOGICAL_NOT, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 83}
  - {name: LOGICAL_OR, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 84}
  - {name: LOGISTIC, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 85}
  - {name: MAXIMUM, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 86}
  - {name: MAX_POOL_2D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 87}
  - {name: MEAN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 88}
  - {name: MINIMUM, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 89}
  - {name: MIRROR_PAD, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 90}
  - {name: MUL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 91}
  - {name: NEG, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 92}
  - {name: NOT_EQUAL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 93}
  - {name: ONE_HOT, releases: 2.1.5..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 94}
  - {name: PACK, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 94}
  - {name: PAD, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 95}
  - {name: PADV2, releases: 2.1.0rc1..2.1.1, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 95}
  - {name: PADV2, releases: 2.1.3..2.1.5, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 95}
  - {name: PADV2, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 98}
  - {name: POW, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 96}
  - {name: PRELU, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 97}
  - {name: QUANTIZE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 98}
  - {name: REDUCE_ALL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 99}
  - {name: REDUCE_ANY, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 100}
  - {name: REDUCE_MAX, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 101}
  - {name: REDUCE_MIN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 102}
  - {name: RELU, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 103}
  - {name: RELU6, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 105}
  - {name: RELU_0_TO_1, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 104}
  - {name: RELU_N1_TO_1, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 106}
  - {name: RESHAPE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 107}
  - {name: RESIZE_BILINEAR, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 108}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 109}
  - {name: REVERSE_V2, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 110}
  - {name: ROUND, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 111}
  - {name: RSQRT, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 112}
  - {name: SELECT, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 113}
  - {name: SELECT_V2, releases: 2.1.0rc1..2.1.1, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 113}
  - {name: SELECT_V2, releases: 2.1.3..2.1.5, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 113}
  - {name: SELECT_V2, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 116}
  - {name: SIGN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 114}
  - {name: SIN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 115}
  - {name: SLICE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 116}
  - {name: SOFTMAX, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 117}
  - {name: SPACE_TO_BATCH_ND, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 121}
  - {name: SPACE_TO_DEPTH, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 118}
  - {name: SPLIT, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 119}
  - {name: SPLIT_V, releases: 2.1.6..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 242}
  - {name: SQRT, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 122}
  - {name: SQUARE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 120}
  - {name: SQUARED_DIFFERENCE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 121}
  - {name: STABLEHLO_COMPOSITE, releases: 2.1.0..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 132}
  - {name: STRIDED_SLICE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 123}
  - {name: SUB, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 124}
  - {name: SUM, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 125}
  - {name: TANH, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 126}
  - {name: TILE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 127}
  - {name: TOPK_V2, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 128}
  - {name: TRANSPOSE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 129}
  - {name: TRANSPOSE_CONV, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 130}
  - {name: UNPACK, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/Qualcomm_QNN_Compiler.md, line: 131}
