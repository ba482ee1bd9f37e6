# Written by `coverage scrape litert-npu-code`. Put corrections under curated/.
format: 1
commits:
  litert-npu-code:
    1.1.0: e4353b8c94e3d4987918adec3487bedc2e76ee2a
    1.1.1: fa1386af89fe9cd088b8214b64967526f65cfda7
    1.1.2: f0904071daa8b4f7c8f415e7bdb4ad14f9524bfd
    1.2.0: f005cb1938eb166db5ac75102bb546e59ccb6499
    1.3.0: e61cd3ba0930f410702df8b109f85448c6df71ef
    2.0.0-alpha: 6c10ebda0ed86eb303ed85345f3234fbcefe2656
    1.4.0: 0348ffbe4232df35ab2651e6383528b3d8bf792f
    1.4.1: 7f1d217c77017e45e8696ff2d992b4f7b7025560
    2.0.2a1: 75caac35c01e10be8e557f3ce93085248987cd9c
    2.0.2: f73c7b76a0ce22d718e7d916158ac1b9ce76bf77
    2.0.3: b85cdce0f2592159a8e706cc86523ecb1b32d146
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
- source: litert-npu-code
  backends:
  - litert-mediatek
  seen:
  - {releases: 1.1.0..1.2.0, path: tflite/experimental/litert/vendors/mediatek/compiler/compiler_plugin.cc}
  - {releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc}
  claims:
  - {name: ABS, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 116}
  - {name: ADD, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 75}
  - {name: AVERAGE_POOL_2D, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 106}
  - {name: BATCH_MATMUL, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 80}
  - {name: CAST, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 113}
  - {name: CONCATENATION, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 85}
  - {name: CONV_2D, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 96}
  - {name: DEPTHWISE_CONV_2D, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 97}
  - {name: DEQUANTIZE, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 103}
  - {name: DIV, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 112}
  - {name: FULLY_CONNECTED, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 81}
  - {name: GELU, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 92}
  - {name: GREATER, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 117}
  - {name: HARD_SWISH, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 105}
  - {name: L2_NORMALIZATION, releases: 2.1.4..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 136}
  - {name: LEAKY_RELU, releases: 2.1.2..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 128}
  - {name: LESS, releases: 2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 134}
  - {name: LOGISTIC, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 94}
  - {name: MAXIMUM, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 114}
  - {name: MAX_POOL_2D, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 102}
  - {name: MEAN, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 91}
  - {name: MINIMUM, releases: 2.1.0rc1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 132}
  - {name: MUL, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 79}
  - {name: PAD, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 93}
  - {name: PADV2, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 104}
  - {name: PRELU, releases: 2.0.2..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 117}
  - {name: QUANTIZE, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 86}
  - {name: REDUCE_MAX, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 110}
  - {name: RELU, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 115}
  - {name: RESHAPE, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 82}
  - {name: RESIZE_BILINEAR, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 99}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 100}
  - {name: RSQRT, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 84}
  - {name: SLICE, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 87}
  - {name: SOFTMAX, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 90}
  - {name: SPLIT, releases: 2.1.0rc1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 103}
  - {name: SQRT, releases: 2.0.2a1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 111}
  - {name: SQUARED_DIFFERENCE, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 98}
  - {name: STABLEHLO_COMPOSITE, releases: 1.4.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 107}
  - {name: STRIDED_SLICE, releases: 2.1.0rc1..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 102}
  - {name: SUB, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 88}
  - {name: SUM, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 95}
  - {name: TANH, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 89}
  - {name: TRANSPOSE, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 83}
  - {name: TRANSPOSE_CONV, releases: 1.3.0..2.2.0, path: litert/vendors/mediatek/compiler/compiler_plugin.cc, line: 101}
- source: litert-npu-code
  backends:
  - litert-qualcomm
  seen:
  - {releases: 1.1.0..1.1.2, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc}
  - {releases: 1.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc}
  - {releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc}
  claims:
  - {name: ABS, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 910}
  - {name: ADD, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 56}
  - {name: ARG_MAX, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 943}
  - {name: ARG_MIN, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 948}
  - {name: AVERAGE_POOL_2D, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 507}
  - {name: BATCH_MATMUL, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 65}
  - {name: BATCH_TO_SPACE_ND, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1415}
  - {name: BROADCAST_TO, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 314}
  - {name: CAST, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 70}
  - {name: CEIL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 360}
  - {name: CONCATENATION, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 68}
  - {name: CONV_2D, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 459}
  - {name: CONV_3D, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 638}
  - {name: COS, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 73}
  - {name: CUMSUM, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 782}
  - {name: CUSTOM, releases: 2.1.6..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1579}
  - {name: DEPTHWISE_CONV_2D, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 483}
  - {name: DEPTH_TO_SPACE, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 531}
  - {name: DEQUANTIZE, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 494}
  - {name: DIV, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 57}
  - {name: DYNAMIC_UPDATE_SLICE, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 80}
  - {name: ELU, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 454}
  - {name: EMBEDDING_LOOKUP, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 75}
  - {name: EQUAL, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 900}
  - {name: EXP, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 895}
  - {name: FLOOR, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 459}
  - {name: FLOOR_DIV, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 403}
  - {name: FLOOR_MOD, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1463}
  - {name: FULLY_CONNECTED, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 74}
  - {name: GATHER, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 351}
  - {name: GATHER_ND, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 793}
  - {name: GELU, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 79}
  - {name: GREATER, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 78}
  - {name: GREATER_EQUAL, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 890}
  - {name: HARD_SWISH, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 547}
  - {name: L2_NORMALIZATION, releases: 2.0.2..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 648}
  - {name: L2_POOL_2D, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 934}
  - {name: LEAKY_RELU, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 552}
  - {name: LESS, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 77}
  - {name: LESS_EQUAL, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 880}
  - {name: LOG, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 905}
  - {name: LOGICAL_AND, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 76}
  - {name: LOGICAL_NOT, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 885}
  - {name: LOGICAL_OR, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 474}
  - {name: LOGISTIC, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 465}
  - {name: LOG_SOFTMAX, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1144}
  - {name: MAXIMUM, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 398}
  - {name: MAX_POOL_2D, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 690}
  - {name: MEAN, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 377}
  - {name: MINIMUM, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 393}
  - {name: MIRROR_PAD, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1026}
  - {name: MUL, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 58}
  - {name: NEG, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 977}
  - {name: NOT_EQUAL, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 408}
  - {name: ONE_HOT, releases: 2.1.5..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1364}
  - {name: PACK, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 81}
  - {name: PAD, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 776}
  - {name: PADV2, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 777}
  - {name: POW, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 798}
  - {name: PRELU, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 500}
  - {name: QUANTIZE, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 82}
  - {name: REDUCE_ALL, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 604}
  - {name: REDUCE_ANY, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 612}
  - {name: REDUCE_MAX, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 531}
  - {name: REDUCE_MIN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 596}
  - {name: RELU, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 455}
  - {name: RELU6, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 460}
  - {name: RELU_0_TO_1, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 531}
  - {name: RELU_N1_TO_1, releases: 2.0.2..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 498}
  - {name: RESHAPE, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 66}
  - {name: RESIZE_BILINEAR, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 560}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 763}
  - {name: REVERSE_V2, releases: 1.4.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 915}
  - {name: ROUND, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1134}
  - {name: RSQRT, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 59}
  - {name: SCATTER_ND, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1151}
  - {name: SELECT, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 61}
  - {name: SELECT_V2, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 62}
  - {name: SIGN, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1139}
  - {name: SIN, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 72}
  - {name: SLICE, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 60}
  - {name: SOFTMAX, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 69}
  - {name: SPACE_TO_BATCH_ND, releases: 2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1416}
  - {name: SPACE_TO_DEPTH, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 539}
  - {name: SPLIT, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 422}
  - {name: SPLIT_V, releases: 2.1.6..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 1363}
  - {name: SQRT, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 395}
  - {name: SQUARE, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 322}
  - {name: SQUARED_DIFFERENCE, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 317}
  - {name: STABLEHLO_COMPOSITE, releases: 1.2.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 452}
  - {name: STRIDED_SLICE, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 953}
  - {name: SUB, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 63}
  - {name: SUM, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 67}
  - {name: TANH, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 64}
  - {name: TILE, releases: 2.0.2..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 605}
  - {name: TOPK_V2, releases: 2.1.0rc1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 667}
  - {name: TRANSPOSE, releases: 1.1.0..2.2.0, path: tflite/experimental/litert/vendors/qualcomm/compiler/qnn_compiler_plugin.cc, line: 71}
  - {name: TRANSPOSE_CONV, releases: 1.3.0..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 600}
  - {name: UNPACK, releases: 2.0.2a1..2.2.0, path: litert/vendors/qualcomm/compiler/qnn_compose_graph.cc, line: 604}
