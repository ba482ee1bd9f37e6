# Written by `coverage scrape litert-xnnpack-code`. Put corrections under curated/.
format: 1
commits:
  litert-xnnpack-code:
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
- source: litert-xnnpack-code
  backends:
  - xnnpack
  seen:
  - {releases: 1.1.0..2.2.0, path: tflite/delegates/xnnpack/xnnpack_delegate.cc}
  claims:
  - {name: ABS, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2698}
  - {name: ABS, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2757}
  - {name: ADD, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2701}
  - {name: ADD, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2926}
  - {name: ASSIGN_VARIABLE, releases: 1.1.0..1.2.0, status: unsupported, note: Variable operators are off unless a flag is set., path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2709}
  - {name: ASSIGN_VARIABLE, releases: 1.3.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2796}
  - {name: ASSIGN_VARIABLE, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2939}
  - {name: AVERAGE_POOL_2D, releases: 1.1.0..2.1.6, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2713}
  - {name: AVERAGE_POOL_2D, releases: 2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3165}
  - {name: BATCH_MATMUL, releases: 1.1.0..1.4.1, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2721}
  - {name: BATCH_MATMUL, releases: 2.0.2a1..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2885}
  - {name: BATCH_MATMUL, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3173}
  - {name: CEIL, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2729}
  - {name: CEIL, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2758}
  - {name: CONCATENATION, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2732}
  - {name: CONCATENATION, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2959}
  - {name: CONV_2D, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2739}
  - {name: CONV_2D, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3188}
  - {name: COS, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2759}
  - {name: Convolution2DTransposeBias, releases: 1.1.0..2.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3018}
  - {name: DENSIFY, releases: 1.1.0..2.2.0, dtypes: [float32, float16, int8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 7294}
  - {name: DEPTHWISE_CONV_2D, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2747}
  - {name: DEPTHWISE_CONV_2D, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3197}
  - {name: DEPTH_TO_SPACE, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2756}
  - {name: DEPTH_TO_SPACE, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3206}
  - {name: DEQUANTIZE, releases: 1.1.0..2.1.2, dtypes: [float16, int8, uint8], signatures: ['output:float32'], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2764}
  - {name: DEQUANTIZE, releases: 2.1.3..2.2.0, dtypes: [float16, int8, uint8], signatures: ['output:float32|float16'], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2903}
  - {name: DIV, releases: 1.1.0..2.1.2, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2768}
  - {name: DIV, releases: 2.1.3..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2927}
  - {name: ELU, releases: 1.1.0..2.1.2, dtypes: [float32, int8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2776}
  - {name: ELU, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2904}
  - {name: EXP, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2762}
  - {name: EXPAND_DIMS, releases: 1.1.0..2.2.0, status: unsupported, note: Its visitor refuses every node., path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2779}
  - {name: FLOOR, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2801}
  - {name: FLOOR, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2763}
  - {name: FULLY_CONNECTED, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2783}
  - {name: FULLY_CONNECTED, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3218}
  - {name: GELU, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2804}
  - {name: GELU, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2764}
  - {name: HARD_SWISH, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2819}
  - {name: HARD_SWISH, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2765}
  - {name: LEAKY_RELU, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2823}
  - {name: LEAKY_RELU, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2909}
  - {name: LOG, releases: 2.1.6..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2935}
  - {name: LOGISTIC, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2831}
  - {name: LOGISTIC, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2910}
  - {name: MAXIMUM, releases: 1.1.0..2.1.2, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2852}
  - {name: MAXIMUM, releases: 2.1.3..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2928}
  - {name: MAX_POOL_2D, releases: 1.1.0..2.2.0, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2835}
  - {name: MEAN, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2855}
  - {name: MEAN, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3268}
  - {name: MINIMUM, releases: 1.1.0..2.1.2, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2863}
  - {name: MINIMUM, releases: 2.1.3..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2929}
  - {name: MUL, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2866}
  - {name: MUL, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2930}
  - {name: MaxPoolingWithArgmax2D, releases: 1.1.0..2.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3026}
  - {name: MaxUnpooling2D, releases: 1.1.0..2.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3034}
  - {name: NEG, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2874}
  - {name: NEG, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2768}
  - {name: PAD, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2877}
  - {name: PAD, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3276}
  - {name: PRELU, releases: 1.1.0..2.1.2, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2880}
  - {name: PRELU, releases: 2.1.3..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2931}
  - {name: QUANTIZE, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], signatures: ['output:int8|uint8'], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2884}
  - {name: QUANTIZE, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], signatures: ['output:float32|float16|int8|uint8'], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2912}
  - {name: READ_VARIABLE, releases: 1.1.0..1.2.0, status: unsupported, note: Variable operators are off unless a flag is set., path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2888}
  - {name: READ_VARIABLE, releases: 1.3.0..2.1.2, signatures: ['output:float32|int8|uint8'], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2913}
  - {name: READ_VARIABLE, releases: 2.1.3..2.2.0, signatures: ['output:float32|float16|int8|uint8'], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3056}
  - {name: REDUCE_MAX, releases: 1.3.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2886}
  - {name: REDUCE_MAX, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3252}
  - {name: REDUCE_MIN, releases: 1.3.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2878}
  - {name: REDUCE_MIN, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3244}
  - {name: RELU, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2892}
  - {name: RELU, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2770}
  - {name: RELU6, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2901}
  - {name: RELU6, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2771}
  - {name: RELU_N1_TO_1, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2897}
  - {name: RELU_N1_TO_1, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2772}
  - {name: RESHAPE, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2905}
  - {name: RESHAPE, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3060}
  - {name: RESIZE_BILINEAR, releases: 1.1.0..2.2.0, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2913}
  - {name: ROUND, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2921}
  - {name: ROUND, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2773}
  - {name: RSQRT, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2924}
  - {name: RSQRT, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2774}
  - {name: SIN, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2775}
  - {name: SLICE, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2927}
  - {name: SLICE, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3076}
  - {name: SOFTMAX, releases: 1.1.0..2.1.6, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2930}
  - {name: SOFTMAX, releases: 2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3302}
  - {name: SPACE_TO_DEPTH, releases: 1.1.0..2.2.0, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2938}
  - {name: SPLIT, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2946}
  - {name: SPLIT, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3095}
  - {name: SQRT, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2953}
  - {name: SQRT, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2776}
  - {name: SQUARE, releases: 1.1.0..1.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2956}
  - {name: SQUARE, releases: 1.3.0..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2777}
  - {name: SQUARED_DIFFERENCE, releases: 1.1.0..2.1.2, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2959}
  - {name: SQUARED_DIFFERENCE, releases: 2.1.3..2.2.0, dtypes: [float32, float16], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2932}
  - {name: STABLEHLO_COMPOSITE, releases: 1.1.0..2.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2998}
  - {name: STRIDED_SLICE, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2963}
  - {name: STRIDED_SLICE, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3102}
  - {name: SUB, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2970}
  - {name: SUB, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2933}
  - {name: SUM, releases: 1.1.0..2.1.6, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2844}
  - {name: SUM, releases: 2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3260}
  - {name: TANH, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2978}
  - {name: TANH, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2921}
  - {name: TRANSPOSE, releases: 1.1.0..2.1.2, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2981}
  - {name: TRANSPOSE, releases: 2.1.3..2.2.0, dtypes: [float32, float16, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3109}
  - {name: TRANSPOSE_CONV, releases: 1.1.0..2.2.0, dtypes: [float32, int8, uint8], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2986}
  - {name: VAR_HANDLE, releases: 1.1.0..1.2.0, status: unsupported, note: Variable operators are off unless a flag is set., path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2995}
  - {name: VAR_HANDLE, releases: 1.3.0..2.2.0, path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 2980}
  - {name: moe, releases: 2.2.0, path: tflite/delegates/xnnpack/moe_delegate_kernel.cc, line: 66}
  - {name: odml.scaled_dot_product_attention, releases: 1.1.0..2.2.0, dtypes: [float32], path: tflite/delegates/xnnpack/xnnpack_delegate.cc, line: 3041}
