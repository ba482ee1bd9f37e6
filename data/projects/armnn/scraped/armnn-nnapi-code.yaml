# Written by `coverage scrape armnn-nnapi-code`. Put corrections under curated/.
format: 1
commits:
  armnn-nnapi-code:
    '18.02': 5307bc10ac488261e84ac76b2dede6039ea3fe96
    '18.03': 7666005c72227a3ea5c410ca2861c9b6620887d8
    '18.05': 49b9e100bfbb3b8da01472a0ff48b2bd92944e01
    18.05.02: deb3bdbe028a59da0759dd7a560387d03a11d322
    '18.08': ce3e84a8d449cbf31cee57e30f0eef6a96c0ce94
    '18.11': f176d5af107b8797d9eb74d1699a4e405e4a9a83
    '19.02': ecd7ca669a690590713c85173d5901ffd64edfee
    '19.05': 9972b4012765ba659a4a693d3e918c89f71eda7c
    '19.08': 1df647726b9f5a1bb725e13919f1f7fa506865c9
    19.08.1: 03eff13df185345f2b6648a223230d2861410817
    '19.11': 207b4f3347cfd813f32954d447bc17bebf726d6d
    19.11.1: 42defa6c2bc2574f39963554937bdf81e49be449
    '20.02': 3fdfee764382ff3ac2985afae059cdb2a08b654f
    '20.05': c383954fde6d926dbab41ffaec36ece737a8286c
    '20.08': 9ed83ee98b1af10ce051c0af140a6e117d1d4649
    '20.11': 2786a12e4ddf7d2efffc40a9853fc216dbab48f9
    '21.02': 7e4f7b181908478b3f9c0a23dd4a26b476542e30
    '21.05': 42d0f1f5b17857259e4de60357a12464ef9e1752
    '21.08': 249c1253c6019a380ee2e283b7d3f412d5ecbfd1
    '21.11': bc8cacae736c569fd3caf343e7ad7a9e5534bf27
    '22.02': 558a1d4ed904f5f7d04781bc3405ee77669563d0
    '22.05': 1ebd34e569d58d0fb8f9e123c63fe5392d46da04
    '22.08': 266e4cb4748d93538ff5fec9d839bda3d928776c
    '22.11': 7ff622ed2b62bbf7e387af4ff89ed06a6c65f6ed
    '23.02': 084cb4dcb9eca3eac3fc634f052ddb7d7fcc0bb4
    '23.05': e9fd94148271a7c61323251319c2cbeeffc8e24c
    '23.08': 2c37fb7647839a059188c92c3720df145d618c74
    '23.11': d261ffe7211dca5727e3472f7e29a3d16630c1ec
    '24.02': 8bb7c0e622d9adfd685c7a3cd7a5a9f009788db3
    '24.05': 9e58153bd1ac709589f8ad33fb92b8c1ad49b6b1
listings:
- source: armnn-nnapi-code
  backends:
  - armnn-nnapi
  seen:
  - {releases: [18.02..18.05, 18.05.02..18.08], path: ModelToINetworkConverter.cpp}
  - {releases: 18.11..19.05, path: 1.1/HalPolicy.cpp}
  - {releases: 19.08..20.02, path: 1.2/HalPolicy.cpp}
  - {releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp}
  claims:
  - {name: ABS, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 87}
  - {name: ADD, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 377}
  - {name: ARGMAX, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 91}
  - {name: ARGMIN, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 93}
  - {name: AVERAGE_POOL_2D, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 378}
  - {name: BATCH_TO_SPACE_ND, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 44}
  - {name: CAST, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 36}
  - {name: CHANNEL_SHUFFLE, releases: [21.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 67}
  - {name: CONCATENATION, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 379}
  - {name: CONV_2D, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 380}
  - {name: DEPTHWISE_CONV_2D, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 381}
  - {name: DEPTH_TO_SPACE, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.0/HalPolicy.cpp, line: 30}
  - {name: DEQUANTIZE, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.0/HalPolicy.cpp, line: 32}
  - {name: DIV, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 28}
  - {name: ELU, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 48}
  - {name: EQUAL, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 111}
  - {name: EXP, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 50}
  - {name: EXPAND_DIMS, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 113}
  - {name: FILL, releases: [20.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 54}
  - {name: FLOOR, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 382}
  - {name: FULLY_CONNECTED, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 383}
  - {name: GATHER, releases: [20.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 56}
  - {name: GREATER, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 119}
  - {name: GREATER_EQUAL, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 121}
  - {name: GROUPED_CONV_2D, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 123}
  - {name: HARD_SWISH, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 64}
  - {name: INSTANCE_NORMALIZATION, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 125}
  - {name: L2_NORMALIZATION, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 386}
  - {name: L2_POOL_2D, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 387}
  - {name: LESS, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 131}
  - {name: LESS_EQUAL, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 133}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 384}
  - {name: LOG, releases: [21.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 80}
  - {name: LOGICAL_AND, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 84}
  - {name: LOGICAL_NOT, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 86}
  - {name: LOGICAL_OR, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 88}
  - {name: LOGISTIC, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 385}
  - {name: LOG_SOFTMAX, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 139}
  - {name: LSTM, releases: [18.08..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 618}
  - {name: MAXIMUM, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 56}
  - {name: MAX_POOL_2D, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 388}
  - {name: MEAN, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 32}
  - {name: MINIMUM, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 60}
  - {name: MUL, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 389}
  - {name: NEG, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 90}
  - {name: NOT_EQUAL, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 153}
  - {name: PAD, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 34}
  - {name: PAD_V2, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 66}
  - {name: POW, releases: 23.08..24.05, path: 1.3/HalPolicy.cpp, line: 120}
  - {name: PRELU, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 68}
  - {name: QUANTIZE, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 70}
  - {name: QUANTIZED_16BIT_LSTM, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 72}
  - {name: QUANTIZED_LSTM, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 106}
  - {name: RANK, releases: [20.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.3/HalPolicy.cpp, line: 114}
  - {name: REDUCE_MAX, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 110}
  - {name: REDUCE_MIN, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 112}
  - {name: REDUCE_PROD, releases: [21.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 147}
  - {name: REDUCE_SUM, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 114}
  - {name: RELU, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 390}
  - {name: RELU1, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 391}
  - {name: RELU6, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 392}
  - {name: RESHAPE, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 395}
  - {name: RESIZE_BILINEAR, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 396}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 84}
  - {name: RSQRT, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 177}
  - {name: SIN, releases: [21.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 132}
  - {name: SOFTMAX, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 393}
  - {name: SPACE_TO_BATCH_ND, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 36}
  - {name: SPACE_TO_DEPTH, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.0/HalPolicy.cpp, line: 60}
  - {name: SPLIT, releases: 23.11..24.05, path: 1.2/HalPolicy.cpp, line: 176}
  - {name: SQRT, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 179}
  - {name: SQUEEZE, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 38}
  - {name: STRIDED_SLICE, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 40}
  - {name: SUB, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 30}
  - {name: TANH, releases: [18.02..18.05, 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: ModelToINetworkConverter.cpp, line: 394}
  - {name: TILE, releases: 23.08..24.05, path: 1.2/HalPolicy.cpp, line: 190}
  - {name: TRANSPOSE, releases: [18.11..22.05, 22.08..22.11, 23.02..24.05], path: 1.1/HalPolicy.cpp, line: 42}
  - {name: TRANSPOSE_CONV_2D, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 92}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: [22.02..22.05, 22.08..22.11, 23.02..24.05], path: 1.2/HalPolicy.cpp, line: 187}
