# Written by `coverage scrape armnn-delegate-code`. Put corrections under curated/.
format: 1
commits:
  armnn-delegate-code:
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
- source: armnn-delegate-code
  backends:
  - armnn-delegate
  seen:
  - {releases: 20.11..23.02, path: delegate/src/armnn_delegate.cpp}
  - {releases: 23.05..24.02, path: delegate/classic/src/armnn_delegate.cpp}
  claims:
  - {name: ABS, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 411}
  - {name: ADD, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 417}
  - {name: ARG_MAX, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 423}
  - {name: ARG_MAX, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 465}
  - {name: ARG_MIN, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 429}
  - {name: ARG_MIN, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 471}
  - {name: AVERAGE_POOL_2D, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 435}
  - {name: AveragePool3D, releases: 22.05.01..24.02, path: delegate/src/armnn_delegate.cpp, line: 504}
  - {name: BATCH_MATMUL, releases: 22.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 571}
  - {name: BATCH_TO_SPACE_ND, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 441}
  - {name: BATCH_TO_SPACE_ND, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 483}
  - {name: BROADCAST_TO, releases: 23.11..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 614}
  - {name: CAST, releases: 21.05..24.02, path: delegate/src/armnn_delegate.cpp, line: 493}
  - {name: CEIL, releases: 23.05..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 605}
  - {name: CONCATENATION, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 447}
  - {name: CONV_2D, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 453}
  - {name: CONV_3D, releases: 21.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 522}
  - {name: DEPTHWISE_CONV_2D, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 465}
  - {name: DEPTH_TO_SPACE, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 459}
  - {name: DEPTH_TO_SPACE, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 501}
  - {name: DEQUANTIZE, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 471}
  - {name: DIV, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 477}
  - {name: ELU, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 483}
  - {name: ELU, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 525}
  - {name: EQUAL, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 489}
  - {name: EXP, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 495}
  - {name: EXPAND_DIMS, releases: 20.11..23.02, status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 501}
  - {name: EXPAND_DIMS, releases: 23.05..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 674}
  - {name: FILL, releases: 20.11..21.02, status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 507}
  - {name: FILL, releases: 21.05..23.02, path: delegate/src/armnn_delegate.cpp, line: 559}
  - {name: FILL, releases: '23.05', note: The opaque delegate does not take it., path: delegate/classic/src/armnn_delegate.cpp, line: 680}
  - {name: FILL, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 687}
  - {name: FLOOR, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 513}
  - {name: FLOOR, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 555}
  - {name: FLOOR_DIV, releases: 21.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 589}
  - {name: FULLY_CONNECTED, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 519}
  - {name: GATHER, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 525}
  - {name: GATHER, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 567}
  - {name: GATHER_ND, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 531}
  - {name: GATHER_ND, releases: 21.02..21.11, path: delegate/src/armnn_delegate.cpp, line: 573}
  - {name: GATHER_ND, releases: 22.05..24.02, path: delegate/src/armnn_delegate.cpp, line: 639}
  - {name: GELU, releases: 23.11..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 737}
  - {name: GREATER, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 537}
  - {name: GREATER_EQUAL, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 543}
  - {name: HARD_SWISH, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 549}
  - {name: HARD_SWISH, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 591}
  - {name: L2_NORMALIZATION, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 555}
  - {name: L2_NORMALIZATION, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 597}
  - {name: L2_POOL_2D, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 561}
  - {name: LEAKY_RELU, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 753}
  - {name: LESS, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 567}
  - {name: LESS_EQUAL, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 573}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 579}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 621}
  - {name: LOG, releases: 22.08..24.02, path: delegate/src/armnn_delegate.cpp, line: 725}
  - {name: LOGICAL_AND, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 627}
  - {name: LOGICAL_NOT, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 634}
  - {name: LOGICAL_OR, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 640}
  - {name: LOGISTIC, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 585}
  - {name: LOG_SOFTMAX, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 591}
  - {name: LSTM, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 597}
  - {name: LSTM, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 659}
  - {name: MAXIMUM, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 609}
  - {name: MAX_POOL_2D, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 603}
  - {name: MEAN, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 615}
  - {name: MINIMUM, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 621}
  - {name: MIRROR_PAD, releases: 21.11..23.02, path: delegate/src/armnn_delegate.cpp, line: 723}
  - {name: MIRROR_PAD, releases: '23.05', note: The opaque delegate does not take it., path: delegate/classic/src/armnn_delegate.cpp, line: 832}
  - {name: MIRROR_PAD, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 845}
  - {name: MUL, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 627}
  - {name: MaxPool3D, releases: 22.05.01..24.02, path: delegate/src/armnn_delegate.cpp, line: 512}
  - {name: NEG, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 633}
  - {name: NOT_EQUAL, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 639}
  - {name: PACK, releases: 21.05..24.02, path: delegate/src/armnn_delegate.cpp, line: 717}
  - {name: PAD, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 645}
  - {name: PAD, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 707}
  - {name: PADV2, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 651}
  - {name: PADV2, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 713}
  - {name: POW, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 887}
  - {name: PRELU, releases: 20.11..21.05, status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 657}
  - {name: PRELU, releases: 21.08..24.02, path: delegate/src/armnn_delegate.cpp, line: 737}
  - {name: QUANTIZE, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 663}
  - {name: RANK, releases: 20.11..24.02, status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 669}
  - {name: REDUCE_MAX, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 737}
  - {name: REDUCE_MIN, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 743}
  - {name: REDUCE_PROD, releases: 21.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 795}
  - {name: RELU, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 675}
  - {name: RELU6, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 687}
  - {name: RELU_N1_TO_1, releases: 20.11..24.02, status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 681}
  - {name: RESHAPE, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 693}
  - {name: RESIZE_BILINEAR, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 699}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 705}
  - {name: REVERSE_V2, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 965}
  - {name: RSQRT, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 711}
  - {name: SHAPE, releases: 21.08..24.02, path: delegate/src/armnn_delegate.cpp, line: 809}
  - {name: SIN, releases: 22.08..24.02, path: delegate/src/armnn_delegate.cpp, line: 919}
  - {name: SLICE, releases: 23.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 982}
  - {name: SOFTMAX, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 747}
  - {name: SPACE_TO_BATCH_ND, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 753}
  - {name: SPACE_TO_BATCH_ND, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 845}
  - {name: SPACE_TO_DEPTH, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 759}
  - {name: SPACE_TO_DEPTH, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 851}
  - {name: SPLIT, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 791}
  - {name: SPLIT_V, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 797}
  - {name: SQRT, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 717}
  - {name: SQUARED_DIFFERENCE, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 1007}
  - {name: SQUEEZE, releases: 20.11..23.02, status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 723}
  - {name: SQUEEZE, releases: 23.05..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 982}
  - {name: STRIDED_SLICE, releases: '20.11', status: unsupported, path: delegate/src/armnn_delegate.cpp, line: 729}
  - {name: STRIDED_SLICE, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 815}
  - {name: SUB, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 765}
  - {name: SUM, releases: 21.02..24.02, path: delegate/src/armnn_delegate.cpp, line: 821}
  - {name: TANH, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 771}
  - {name: TILE, releases: 23.08..24.02, path: delegate/classic/src/armnn_delegate.cpp, line: 1079}
  - {name: TRANSPOSE, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 735}
  - {name: TRANSPOSE_CONV, releases: 20.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 741}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: 21.11..24.02, path: delegate/src/armnn_delegate.cpp, line: 927}
  - {name: UNPACK, releases: 21.05..24.02, path: delegate/src/armnn_delegate.cpp, line: 885}
