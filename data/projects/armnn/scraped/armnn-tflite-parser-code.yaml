# Written by `coverage scrape armnn-tflite-parser-code`. Put corrections under curated/.
format: 1
commits:
  armnn-tflite-parser-code:
    '18.08': c577f2c6a3b4ddb6ba87a882723c53a248afbeba
    '18.11': 9337af3f8eeb5993a52b300cad940f0ac15d6c79
    '19.02': 120196d394eb5af4b28f78396d1a225ca47cf274
    '19.05': a723ec5d2ac35948efb5dfd0c121a1a89cb977b7
    '19.08': 26052fcf2f8c91f3479c9484354e88e8944d004d
    19.08.1: 68efb0770a73c8939a7a0f59ac5e028e0e5f0bb4
    '19.11': c73140066bab4b9178b2e1a1703a7ebc1b069fc1
    19.11.1: 6b1bf1a40bebf4cc108d39f8b8e0c29bdfc51ce1
    '20.02': 8c3259fa007d43fcc5ea56fe6928526dbe79f3c0
    '20.05': ea104f29baf384eb098215fd55fd0bdd680711c2
    '20.08': ba163f93c8a0e858c9fb1ea85e4ac34c966ef38a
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
- source: armnn-tflite-parser-code
  backends:
  - armnn-tflite-parser
  seen:
  - {releases: 18.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp}
  claims:
  - {name: ABS, releases: 21.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 610}
  - {name: ADD, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 445}
  - {name: ARG_MAX, releases: 20.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 585}
  - {name: ARG_MIN, releases: 21.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 612}
  - {name: AVERAGE_POOL_2D, releases: 18.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 453}
  - {name: BATCH_MATMUL, releases: 22.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 693}
  - {name: BATCH_TO_SPACE_ND, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 426}
  - {name: BROADCAST_TO, releases: 23.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 753}
  - {name: CAST, releases: 21.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 616}
  - {name: CEIL, releases: 23.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 755}
  - {name: CONCATENATION, releases: 18.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 431}
  - {name: CONV_2D, releases: 18.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 454}
  - {name: CONV_3D, releases: 21.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 645}
  - {name: DEPTHWISE_CONV_2D, releases: 18.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 455}
  - {name: DEPTH_TO_SPACE, releases: 21.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 612}
  - {name: DEQUANTIZE, releases: 20.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 493}
  - {name: DIV, releases: 20.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 601}
  - {name: ELU, releases: 21.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 615}
  - {name: EQUAL, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 649}
  - {name: EXP, releases: 20.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 503}
  - {name: EXPAND_DIMS, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 651}
  - {name: FLOOR_DIV, releases: 22.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 699}
  - {name: FULLY_CONNECTED, releases: 18.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 434}
  - {name: GATHER, releases: 21.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 618}
  - {name: GATHER_ND, releases: 22.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 702}
  - {name: GELU, releases: 23.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 774}
  - {name: GREATER, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 654}
  - {name: GREATER_EQUAL, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 655}
  - {name: HARD_SWISH, releases: 20.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 571}
  - {name: L2_NORMALIZATION, releases: 19.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 443}
  - {name: LEAKY_RELU, releases: 20.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 572}
  - {name: LESS, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 658}
  - {name: LESS_EQUAL, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 659}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: 21.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 664}
  - {name: LOG, releases: 22.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 711}
  - {name: LOGICAL_NOT, releases: 21.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 630}
  - {name: LOGISTIC, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 432}
  - {name: LOG_SOFTMAX, releases: 22.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 714}
  - {name: MAXIMUM, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 434}
  - {name: MAX_POOL_2D, releases: 18.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 435}
  - {name: MEAN, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 447}
  - {name: MINIMUM, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 435}
  - {name: MIRROR_PAD, releases: 21.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 673}
  - {name: MUL, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 446}
  - {name: NEG, releases: 20.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 580}
  - {name: NOT_EQUAL, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 669}
  - {name: PACK, releases: 19.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 459}
  - {name: PAD, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 448}
  - {name: PADV2, releases: 22.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 715}
  - {name: POW, releases: 23.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 798}
  - {name: PRELU, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 672}
  - {name: QUANTIZE, releases: 20.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 504}
  - {name: REDUCE_MAX, releases: 21.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 634}
  - {name: REDUCE_MIN, releases: 21.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 635}
  - {name: REDUCE_PROD, releases: 21.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 685}
  - {name: RELU, releases: 18.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 436}
  - {name: RELU6, releases: 18.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 437}
  - {name: RESHAPE, releases: 18.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 438}
  - {name: RESIZE_BILINEAR, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 439}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 20.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 509}
  - {name: REVERSE_V2, releases: 23.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 809}
  - {name: RSQRT, releases: 21.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 649}
  - {name: SHAPE, releases: 21.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 682}
  - {name: SIN, releases: 22.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 740}
  - {name: SLICE, releases: 19.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 462}
  - {name: SOFTMAX, releases: 18.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 456}
  - {name: SPACE_TO_BATCH_ND, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 441}
  - {name: SPACE_TO_DEPTH, releases: 23.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 817}
  - {name: SPLIT, releases: 19.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 459}
  - {name: SPLIT_V, releases: 20.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 524}
  - {name: SQRT, releases: 22.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 736}
  - {name: SQUARE, releases: 23.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 821}
  - {name: SQUARED_DIFFERENCE, releases: 23.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 822}
  - {name: SQUEEZE, releases: 18.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 457}
  - {name: STRIDED_SLICE, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 443}
  - {name: SUB, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 444}
  - {name: SUM, releases: 21.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 647}
  - {name: TANH, releases: 19.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 460}
  - {name: TFLite_Detection_PostProcess, releases: 19.02..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 430}
  - {name: TILE, releases: 23.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 827}
  - {name: TRANSPOSE, releases: 19.11..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 465}
  - {name: TRANSPOSE_CONV, releases: 19.08..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 463}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: 22.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 750}
  - {name: UNPACK, releases: 19.05..24.02, path: src/armnnTfLiteParser/TfLiteParser.cpp, line: 461}
