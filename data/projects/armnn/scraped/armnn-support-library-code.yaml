# Written by `coverage scrape armnn-support-library-code`. Put corrections under curated/.
format: 1
commits:
  armnn-support-library-code:
    '22.08': 0ba0b2bf80f1d7aff1eff8de2b67eb04081b2af0
    '22.11': c6fb7d1c33da73924696d8bdfe63aac02c25b147
    22.11.01: 05509cba30e095d20da47ff5e614d54ce25c6ab5
    '23.02': f233be4f05a5b50ae59ad48efa341d7312d2ad08
    '23.05': 499ebd917d8399f0a9d4d7e6e40a0ec321a4bab4
    '23.08': 9a189071c3439e6e8de7845b96a509ca58d9363f
    '23.11': f06d5c560cd5943ff71e1d2b172f74d8f68d71e5
    '24.02': fb1fb168736df22e09ac1748c1cb5a1f96520cb3
listings:
- source: armnn-support-library-code
  backends:
  - armnn-support-library
  seen:
  - {releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp}
  claims:
  - {name: ABS, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 25}
  - {name: ADD, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 27}
  - {name: ARGMAX, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 29}
  - {name: ARGMIN, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 31}
  - {name: AVERAGE_POOL_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 33}
  - {name: BATCH_MATMUL, releases: 22.11..24.02, path: shim/sl/canonical/Converter.cpp, line: 35}
  - {name: BATCH_TO_SPACE_ND, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 35}
  - {name: CAST, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 37}
  - {name: CONCATENATION, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 39}
  - {name: CONV_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 41}
  - {name: DEPTHWISE_CONV_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 45}
  - {name: DEPTH_TO_SPACE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 43}
  - {name: DEQUANTIZE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 47}
  - {name: DIV, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 49}
  - {name: ELU, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 51}
  - {name: EQUAL, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 53}
  - {name: EXP, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 55}
  - {name: EXPAND_DIMS, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 57}
  - {name: FILL, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 59}
  - {name: FLOOR, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 61}
  - {name: FULLY_CONNECTED, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 63}
  - {name: GATHER, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 65}
  - {name: GREATER, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 67}
  - {name: GREATER_EQUAL, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 69}
  - {name: GROUPED_CONV_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 71}
  - {name: HARD_SWISH, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 73}
  - {name: INSTANCE_NORMALIZATION, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 75}
  - {name: L2_NORMALIZATION, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 77}
  - {name: L2_POOL_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 79}
  - {name: LESS, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 81}
  - {name: LESS_EQUAL, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 83}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 85}
  - {name: LOG, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 87}
  - {name: LOGICAL_AND, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 89}
  - {name: LOGICAL_NOT, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 91}
  - {name: LOGICAL_OR, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 93}
  - {name: LOGISTIC, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 95}
  - {name: LOG_SOFTMAX, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 97}
  - {name: LSTM, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 99}
  - {name: MAXIMUM, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 103}
  - {name: MAX_POOL_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 101}
  - {name: MEAN, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 105}
  - {name: MINIMUM, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 107}
  - {name: MUL, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 109}
  - {name: NEG, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 111}
  - {name: NOT_EQUAL, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 113}
  - {name: PAD, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 115}
  - {name: PAD_V2, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 117}
  - {name: POW, releases: 23.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 123}
  - {name: PRELU, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 119}
  - {name: QUANTIZE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 121}
  - {name: QUANTIZED_16BIT_LSTM, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 125}
  - {name: QUANTIZED_LSTM, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 123}
  - {name: RANK, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 127}
  - {name: REDUCE_MAX, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 129}
  - {name: REDUCE_MIN, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 131}
  - {name: REDUCE_PROD, releases: 23.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 137}
  - {name: REDUCE_SUM, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 133}
  - {name: RELU, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 135}
  - {name: RELU1, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 137}
  - {name: RELU6, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 139}
  - {name: RESHAPE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 141}
  - {name: RESIZE_BILINEAR, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 143}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 145}
  - {name: REVERSE, releases: 23.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 153}
  - {name: RSQRT, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 147}
  - {name: SIN, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 149}
  - {name: SOFTMAX, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 151}
  - {name: SPACE_TO_BATCH_ND, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 153}
  - {name: SPACE_TO_DEPTH, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 155}
  - {name: SQRT, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 157}
  - {name: SQUEEZE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 159}
  - {name: STRIDED_SLICE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 161}
  - {name: SUB, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 163}
  - {name: TANH, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 169}
  - {name: TILE, releases: 23.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 173}
  - {name: TRANSPOSE, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 165}
  - {name: TRANSPOSE_CONV_2D, releases: 22.08..24.02, path: shim/sl/canonical/Converter.cpp, line: 167}
