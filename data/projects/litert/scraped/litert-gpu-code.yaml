# Written by `coverage scrape litert-gpu-code`. Put corrections under curated/.
format: 1
commits:
  litert-gpu-code:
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
- source: litert-gpu-code
  backends:
  - litert-gpu
  seen:
  - {releases: 1.1.0..2.2.0, path: tflite/delegates/gpu/common/model_builder.cc}
  claims:
  - {name: ABS, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3074}
  - {name: ADD, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3076}
  - {name: ADD_N, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3077}
  - {name: AVERAGE_POOL_2D, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3079}
  - {name: BATCH_MATMUL, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3081}
  - {name: CAST, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8, int32, bool], path: tflite/delegates/gpu/common/model_builder.cc, line: 3083}
  - {name: CONCATENATION, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3085}
  - {name: CONV_2D, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..6, path: tflite/delegates/gpu/common/model_builder.cc, line: 3087}
  - {name: COS, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3089}
  - {name: CUMSUM, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3091}
  - {name: Convolution2DTransposeBias, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3253}
  - {name: DENSIFY, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3093}
  - {name: DEPTHWISE_CONV_2D, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..6, path: tflite/delegates/gpu/common/model_builder.cc, line: 3095}
  - {name: DEPTH_TO_SPACE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3097}
  - {name: DEQUANTIZE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..3, path: tflite/delegates/gpu/common/model_builder.cc, line: 3099}
  - {name: DIV, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3104}
  - {name: ELU, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3108}
  - {name: EQUAL, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3106}
  - {name: EXP, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3110}
  - {name: FLOOR, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3112}
  - {name: FLOOR_DIV, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3114}
  - {name: FLOOR_MOD, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3117}
  - {name: FULLY_CONNECTED, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..9, path: tflite/delegates/gpu/common/model_builder.cc, line: 3120}
  - {name: GATHER, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3122}
  - {name: GELU, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3124}
  - {name: GREATER, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3126}
  - {name: GREATER_EQUAL, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3129}
  - {name: HARD_SWISH, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3132}
  - {name: LEAKY_RELU, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3198}
  - {name: LESS, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3134}
  - {name: LESS_EQUAL, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3136}
  - {name: LOG, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3142}
  - {name: LOGICAL_AND, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8, bool], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3144}
  - {name: LOGISTIC, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3139}
  - {name: LSTM, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..4, path: tflite/delegates/gpu/common/model_builder.cc, line: 3147}
  - {name: MAXIMUM, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3149}
  - {name: MAX_POOL_2D, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3152}
  - {name: MEAN, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3154}
  - {name: MINIMUM, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3156}
  - {name: MIRROR_PAD, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3159}
  - {name: MUL, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..3, path: tflite/delegates/gpu/common/model_builder.cc, line: 3161}
  - {name: MaxPoolingWithArgmax2D, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3256}
  - {name: MaxUnpooling2D, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3259}
  - {name: NEG, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3163}
  - {name: NOT_EQUAL, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3165}
  - {name: ONE_HOT, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3168}
  - {name: PACK, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3170}
  - {name: PAD, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3172}
  - {name: PADV2, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3174}
  - {name: POW, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3176}
  - {name: PRELU, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3200}
  - {name: QUANTIZE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3187}
  - {name: REDUCE_MAX, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3178}
  - {name: REDUCE_MIN, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3181}
  - {name: REDUCE_PROD, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3184}
  - {name: RELU, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3192}
  - {name: RELU6, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3194}
  - {name: RELU_0_TO_1, releases: 2.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3201}
  - {name: RELU_N1_TO_1, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3196}
  - {name: RESHAPE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3202}
  - {name: RESIZE_BILINEAR, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..3, path: tflite/delegates/gpu/common/model_builder.cc, line: 3204}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..3, path: tflite/delegates/gpu/common/model_builder.cc, line: 3206}
  - {name: RSQRT, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3208}
  - {name: Resampler, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3262}
  - {name: SELECT, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3210}
  - {name: SELECT_V2, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..1, path: tflite/delegates/gpu/common/model_builder.cc, line: 3211}
  - {name: SIGN, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3213}
  - {name: SIN, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3215}
  - {name: SLICE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3217}
  - {name: SOFTMAX, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3219}
  - {name: SPACE_TO_DEPTH, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3221}
  - {name: SPLIT, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3223}
  - {name: SPLIT_V, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3225}
  - {name: SQRT, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3227}
  - {name: SQUARE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3229}
  - {name: SQUARED_DIFFERENCE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3232}
  - {name: STRIDED_SLICE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..4, path: tflite/delegates/gpu/common/model_builder.cc, line: 3235}
  - {name: SUB, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3237}
  - {name: SUM, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3239}
  - {name: TANH, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..2, path: tflite/delegates/gpu/common/model_builder.cc, line: 3241}
  - {name: TILE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3243}
  - {name: TRANSPOSE, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..4, path: tflite/delegates/gpu/common/model_builder.cc, line: 3245}
  - {name: TRANSPOSE_CONV, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], opsets: 1..3, path: tflite/delegates/gpu/common/model_builder.cc, line: 3247}
  - {name: UNPACK, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/gpu/common/model_builder.cc, line: 3249}
