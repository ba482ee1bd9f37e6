# Written by `coverage scrape armnn-delegate-page`. Put corrections under curated/.
format: 1
commits:
  armnn-delegate-page:
    '20.11': fa52dfeebeda690399d1d32fbeca1d9c33994deb
    '21.02': bc9b09801fcb9489c3742cf4691c39c050cbfbc4
    '21.05': 8a4bd6671d0106dfb788b8c9019f2f9646770f8d
    '21.08': 217b0fa4b084e49a82944d2ec9f0a9ccf3bdeb2f
    '21.11': 5e9965cae1cc6162649910f423ebd86001fc1931
    '22.02': b254731ff27a40f382695d5753e1b537c4736bfa
    '22.05': 7bbb79b53f95af00cfbf888fd97b1bdca81612ed
    22.05.01: 4a1a47544c9a0f3ae01c8e416451982cac16fdc8
    '22.08': 0ba0b2bf80f1d7aff1eff8de2b67eb04081b2af0
    '22.11': c6fb7d1c33da73924696d8bdfe63aac02c25b147
    22.11.01: 05509cba30e095d20da47ff5e614d54ce25c6ab5
    '23.02': f233be4f05a5b50ae59ad48efa341d7312d2ad08
    '23.05': 499ebd917d8399f0a9d4d7e6e40a0ec321a4bab4
    '23.08': 9a189071c3439e6e8de7845b96a509ca58d9363f
    '23.11': f06d5c560cd5943ff71e1d2b172f74d8f68d71e5
    '24.02': fb1fb168736df22e09ac1748c1cb5a1f96520cb3
listings:
- source: armnn-delegate-page
  backends:
  - armnn-delegate
  seen:
  - {releases: '20.11', path: delegate/TensorFlowLiteDelegateSupport.md}
  - {releases: 21.02..21.08, path: docs/01_03_delegate.dox}
  - {releases: 21.11..24.02, path: docs/05_03_delegate.dox}
  claims:
  - {name: ABS, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 9}
  - {name: ADD, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 11}
  - {name: ARGMAX, releases: 21.02..22.08, path: docs/01_03_delegate.dox, line: 40}
  - {name: ARGMIN, releases: 21.02..22.08, path: docs/01_03_delegate.dox, line: 42}
  - {name: ARG_MAX, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 40}
  - {name: ARG_MIN, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 42}
  - {name: AVERAGE_POOL_2D, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 13}
  - {name: AVERAGE_POOL_3D, releases: 22.05.01..24.02, path: docs/05_03_delegate.dox, line: 46}
  - {name: BATCH_MATMUL, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 48}
  - {name: BATCH_TO_SPACE_ND, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 46}
  - {name: BROADCAST_TO, releases: 23.11..24.02, path: docs/05_03_delegate.dox, line: 49}
  - {name: CAST, releases: 21.05..24.02, path: docs/01_03_delegate.dox, line: 48}
  - {name: CEIL, releases: 23.05..24.02, path: docs/05_03_delegate.dox, line: 54}
  - {name: CONCATENATION, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 15}
  - {name: CONV_2D, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 17}
  - {name: CONV_3D, releases: 21.11..24.02, path: docs/05_03_delegate.dox, line: 54}
  - {name: DEPTHWISE_CONV_2D, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 19}
  - {name: DEPTH_TO_SPACE, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 52}
  - {name: DEQUANTIZE, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 21}
  - {name: DIV, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 23}
  - {name: ELU, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 62}
  - {name: EQUAL, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 25}
  - {name: EXP, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 27}
  - {name: EXPAND_DIMS, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 74}
  - {name: FILL, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 76}
  - {name: FLOOR, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 68}
  - {name: FLOOR_DIV, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 80}
  - {name: FULLY_CONNECTED, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 29}
  - {name: GATHER, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 70}
  - {name: GATHER_ND, releases: 22.05..24.02, path: docs/05_03_delegate.dox, line: 76}
  - {name: GELU, releases: 23.11..24.02, path: docs/05_03_delegate.dox, line: 89}
  - {name: GREATER, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 31}
  - {name: GREATER_EQUAL, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 90}
  - {name: GREATER_OR_EQUAL, releases: 20.11..22.08, path: delegate/TensorFlowLiteDelegateSupport.md, line: 33}
  - {name: HARD_SWISH, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 76}
  - {name: L2_NORMALIZATION, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 96}
  - {name: L2_POOL_2D, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 43}
  - {name: LESS, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 35}
  - {name: LESS_EQUAL, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 100}
  - {name: LESS_OR_EQUAL, releases: 20.11..22.08, path: delegate/TensorFlowLiteDelegateSupport.md, line: 37}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 82}
  - {name: LOG, releases: 22.08..24.02, path: docs/05_03_delegate.dox, line: 92}
  - {name: LOGICAL_AND, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 84}
  - {name: LOGICAL_NOT, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 86}
  - {name: LOGICAL_OR, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 88}
  - {name: LOGISTIC, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 39}
  - {name: LOG_SOFTMAX, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 41}
  - {name: LSTM, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 94}
  - {name: MAXIMUM, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 45}
  - {name: MAX_POOL_2D, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 47}
  - {name: MAX_POOL_3D, releases: 22.05.01..24.02, path: docs/05_03_delegate.dox, line: 112}
  - {name: MEAN, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 49}
  - {name: MINIMUM, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 51}
  - {name: MIRROR_PAD, releases: 21.11..24.02, path: docs/05_03_delegate.dox, line: 112}
  - {name: MUL, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 53}
  - {name: NEG, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 55}
  - {name: NOT_EQUAL, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 57}
  - {name: PACK, releases: 21.05..24.02, path: docs/01_03_delegate.dox, line: 116}
  - {name: PAD, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 114}
  - {name: PADV2, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 140}
  - {name: POW, releases: 23.08..24.02, path: docs/05_03_delegate.dox, line: 141}
  - {name: PRELU, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 116}
  - {name: QUANTIZE, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 59}
  - {name: RANK, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 120}
  - {name: REDUCE_MAX, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 122}
  - {name: REDUCE_MIN, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 124}
  - {name: REDUCE_PROD, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 152}
  - {name: RELU, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 67}
  - {name: RELU6, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 69}
  - {name: RELU_N1_TO_1, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 158}
  - {name: RESHAPE, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 61}
  - {name: RESIZE_BILINEAR, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 63}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 65}
  - {name: REVERSEV2, releases: 23.08..24.02, path: docs/05_03_delegate.dox, line: 167}
  - {name: RSQRT, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 71}
  - {name: SHAPE, releases: 21.08..24.02, path: docs/01_03_delegate.dox, line: 142}
  - {name: SIN, releases: 22.08..24.02, path: docs/05_03_delegate.dox, line: 156}
  - {name: SLICE, releases: 23.05..24.02, path: docs/05_03_delegate.dox, line: 188}
  - {name: SOFTMAX, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 73}
  - {name: SPACE_TO_BATCH_ND, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 140}
  - {name: SPACE_TO_DEPTH, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 142}
  - {name: SPLIT, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 144}
  - {name: SPLIT_V, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 146}
  - {name: SQRT, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 75}
  - {name: SQUARE_DIFFERENCE, releases: 23.08..24.02, path: docs/05_03_delegate.dox, line: 187}
  - {name: SQUEEZE, releases: 22.11..24.02, path: docs/05_03_delegate.dox, line: 184}
  - {name: STRIDED_SLICE, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 150}
  - {name: SUB, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 77}
  - {name: SUM, releases: 21.02..24.02, path: docs/01_03_delegate.dox, line: 154}
  - {name: TANH, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 79}
  - {name: TILE, releases: 23.08..24.02, path: docs/05_03_delegate.dox, line: 201}
  - {name: TRANSPOSE, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 81}
  - {name: TRANSPOSE_CONV, releases: 20.11..24.02, path: delegate/TensorFlowLiteDelegateSupport.md, line: 83}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: 21.11..24.02, path: docs/05_03_delegate.dox, line: 172}
  - {name: UNPACK, releases: 21.05..24.02, path: docs/01_03_delegate.dox, line: 166}
