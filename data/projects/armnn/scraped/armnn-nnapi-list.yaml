# Written by `coverage scrape armnn-nnapi-list`. Put corrections under curated/.
format: 1
commits:
  armnn-nnapi-list:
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
- source: armnn-nnapi-list
  backends:
  - armnn-nnapi
  seen:
  - {releases: ['18.05', 18.05.02..22.05, 22.08..22.11, 23.02..24.05], path: NnapiSupport.txt}
  claims:
  - {name: ABS, releases: 19.11..21.02, dtypes: [float32], path: NnapiSupport.txt, line: 16}
  - {name: ABS, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int32], path: NnapiSupport.txt, line: 17}
  - {name: ADD, releases: ['18.05', 18.05.02..18.08], dtypes: [float32], path: NnapiSupport.txt, line: 14}
  - {name: ADD, releases: 18.11..19.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 15}
  - {name: ADD, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 15}
  - {name: ADD, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 16}
  - {name: ADD, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 18}
  - {name: ADD, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 18}
  - {name: ARGMAX, releases: '20.02', dtypes: [float32, uint8], path: NnapiSupport.txt, line: 18}
  - {name: ARGMAX, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 19}
  - {name: ARGMAX, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 19}
  - {name: ARGMAX, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 19}
  - {name: ARGMIN, releases: '20.02', dtypes: [float32, uint8], path: NnapiSupport.txt, line: 19}
  - {name: ARGMIN, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 20}
  - {name: ARGMIN, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 20}
  - {name: ARGMIN, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 20}
  - {name: AVERAGE_POOL_2D, releases: ['18.05', 18.05.02..20.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 15}
  - {name: AVERAGE_POOL_2D, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 21}
  - {name: AVERAGE_POOL_2D, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 21}
  - {name: BATCH_TO_SPACE_ND, releases: 18.08..18.11, status: unsupported, path: NnapiSupport.txt, line: 56}
  - {name: BATCH_TO_SPACE_ND, releases: 19.02..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 17}
  - {name: BATCH_TO_SPACE_ND, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 22}
  - {name: BATCH_TO_SPACE_ND, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 22}
  - {name: CAST, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, uint8, int32], path: NnapiSupport.txt, line: 23}
  - {name: CHANNEL_SHUFFLE, releases: [21.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 25}
  - {name: CONCATENATION, releases: ['18.05', 18.05.02..19.02], dtypes: [float32], path: NnapiSupport.txt, line: 16}
  - {name: CONCATENATION, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 18}
  - {name: CONCATENATION, releases: 19.08..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 19}
  - {name: CONCATENATION, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 20}
  - {name: CONCATENATION, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 23}
  - {name: CONV_2D, releases: ['18.05', 18.05.02..19.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 17}
  - {name: CONV_2D, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 19}
  - {name: CONV_2D, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 20}
  - {name: CONV_2D, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 24}
  - {name: DEPTHWISE_CONV_2D, releases: ['18.05', 18.05.02..19.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 18}
  - {name: DEPTHWISE_CONV_2D, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 20}
  - {name: DEPTHWISE_CONV_2D, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 21}
  - {name: DEPTHWISE_CONV_2D, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 26}
  - {name: DEPTH_TO_SPACE, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 41}
  - {name: DEPTH_TO_SPACE, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 22}
  - {name: DEPTH_TO_SPACE, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 25}
  - {name: DEQUANTIZE, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 42}
  - {name: DEQUANTIZE, releases: 19.08..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 23}
  - {name: DEQUANTIZE, releases: 19.11..20.02, dtypes: [uint8], path: NnapiSupport.txt, line: 24}
  - {name: DEQUANTIZE, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [int8, uint8], path: NnapiSupport.txt, line: 27}
  - {name: DIV, releases: '18.08', status: unsupported, path: NnapiSupport.txt, line: 57}
  - {name: DIV, releases: 18.11..19.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 20}
  - {name: DIV, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 21}
  - {name: DIV, releases: 19.08..21.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 22}
  - {name: DIV, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int32], path: NnapiSupport.txt, line: 29}
  - {name: ELU, releases: 20.05..21.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 29}
  - {name: ELU, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 30}
  - {name: EMBEDDING_LOOKUP, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 43}
  - {name: EQUAL, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 26}
  - {name: EQUAL, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 30}
  - {name: EQUAL, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 30}
  - {name: EQUAL, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32, bool], path: NnapiSupport.txt, line: 31}
  - {name: EXP, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 31}
  - {name: EXPAND_DIMS, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 27}
  - {name: EXPAND_DIMS, releases: 20.05..21.02, dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 31}
  - {name: EXPAND_DIMS, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 33}
  - {name: FILL, releases: [20.08..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int32], path: NnapiSupport.txt, line: 32}
  - {name: FLOOR, releases: ['18.05', 18.05.02..21.02], dtypes: [float32], path: NnapiSupport.txt, line: 19}
  - {name: FLOOR, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 35}
  - {name: FULLY_CONNECTED, releases: ['18.05', 18.05.02..18.08], dtypes: [float32], path: NnapiSupport.txt, line: 20}
  - {name: FULLY_CONNECTED, releases: 18.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 22}
  - {name: FULLY_CONNECTED, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 33}
  - {name: GATHER, releases: 24.02..24.05, dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 38}
  - {name: GREATER, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 30}
  - {name: GREATER, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 34}
  - {name: GREATER, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 35}
  - {name: GREATER, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32, bool], path: NnapiSupport.txt, line: 37}
  - {name: GREATER_EQUAL, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 31}
  - {name: GREATER_EQUAL, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 35}
  - {name: GREATER_EQUAL, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 36}
  - {name: GREATER_EQUAL, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32, bool], path: NnapiSupport.txt, line: 38}
  - {name: GROUPED_CONV_2D, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 32}
  - {name: GROUPED_CONV_2D, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 36}
  - {name: GROUPED_CONV_2D, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 39}
  - {name: HARD_SWISH, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 37}
  - {name: HARD_SWISH, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 40}
  - {name: HASHTABLE_LOOKUP, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 44}
  - {name: INSTANCE_NORMALIZATION, releases: 19.11..21.02, dtypes: [float32], path: NnapiSupport.txt, line: 33}
  - {name: INSTANCE_NORMALIZATION, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 41}
  - {name: L2_NORMALIZATION, releases: ['18.05', 18.05.02..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32], path: NnapiSupport.txt, line: 21}
  - {name: L2_POOL_2D, releases: ['18.05', 18.05.02..19.02], dtypes: [float32], path: NnapiSupport.txt, line: 22}
  - {name: L2_POOL_2D, releases: 19.05..21.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 25}
  - {name: L2_POOL_2D, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 43}
  - {name: LESS, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 36}
  - {name: LESS, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 41}
  - {name: LESS, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 42}
  - {name: LESS, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32, bool], path: NnapiSupport.txt, line: 44}
  - {name: LESS_EQUAL, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 37}
  - {name: LESS_EQUAL, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 42}
  - {name: LESS_EQUAL, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 43}
  - {name: LESS_EQUAL, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32, bool], path: NnapiSupport.txt, line: 45}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: ['18.05', 18.05.02..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32], path: NnapiSupport.txt, line: 23}
  - {name: LOG, releases: [21.08..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 47}
  - {name: LOGICAL_AND, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [bool], path: NnapiSupport.txt, line: 46}
  - {name: LOGICAL_NOT, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [bool], path: NnapiSupport.txt, line: 47}
  - {name: LOGICAL_OR, releases: [20.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [bool], path: NnapiSupport.txt, line: 48}
  - {name: LOGISTIC, releases: ['18.05', 18.05.02..19.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 24}
  - {name: LOGISTIC, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 27}
  - {name: LOGISTIC, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 29}
  - {name: LOGISTIC, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 44}
  - {name: LOGISTIC, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 50}
  - {name: LOG_SOFTMAX, releases: 19.11..21.02, dtypes: [float32], path: NnapiSupport.txt, line: 40}
  - {name: LOG_SOFTMAX, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 51}
  - {name: LSH_PROJECTION, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 45}
  - {name: LSTM, releases: ['18.05', 18.05.02], status: unsupported, path: NnapiSupport.txt, line: 46}
  - {name: LSTM, releases: [18.08..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32], path: NnapiSupport.txt, line: 35}
  - {name: MAXIMUM, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 31}
  - {name: MAXIMUM, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 47}
  - {name: MAXIMUM, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 48}
  - {name: MAXIMUM, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 53}
  - {name: MAX_POOL_2D, releases: ['18.05', 18.05.02..20.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 25}
  - {name: MAX_POOL_2D, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 48}
  - {name: MAX_POOL_2D, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 54}
  - {name: MEAN, releases: '18.08', status: unsupported, path: NnapiSupport.txt, line: 58}
  - {name: MEAN, releases: 18.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 29}
  - {name: MEAN, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 49}
  - {name: MEAN, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 55}
  - {name: MINIMUM, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 34}
  - {name: MINIMUM, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 50}
  - {name: MINIMUM, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 51}
  - {name: MINIMUM, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 56}
  - {name: MUL, releases: ['18.05', 18.05.02..18.08], dtypes: [float32], path: NnapiSupport.txt, line: 26}
  - {name: MUL, releases: 18.11..19.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 30}
  - {name: MUL, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 31}
  - {name: MUL, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 35}
  - {name: MUL, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 51}
  - {name: MUL, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 57}
  - {name: NEG, releases: 20.05..21.02, dtypes: [float32], path: NnapiSupport.txt, line: 52}
  - {name: NEG, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 58}
  - {name: NOT_EQUAL, releases: 19.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 47}
  - {name: NOT_EQUAL, releases: '20.05', dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 53}
  - {name: NOT_EQUAL, releases: 20.08..21.02, dtypes: [float32, int8, uint8, int32], path: NnapiSupport.txt, line: 54}
  - {name: NOT_EQUAL, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32, bool], path: NnapiSupport.txt, line: 59}
  - {name: PAD, releases: '18.08', status: unsupported, path: NnapiSupport.txt, line: 59}
  - {name: PAD, releases: 18.11..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 31}
  - {name: PAD, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 48}
  - {name: PAD, releases: 20.05..21.02, dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 54}
  - {name: PAD, releases: 21.05..21.11, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 60}
  - {name: PAD, releases: [22.02..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 62}
  - {name: PAD_V2, releases: 19.08..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 37}
  - {name: PAD_V2, releases: 19.11..21.05, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 49}
  - {name: PAD_V2, releases: [21.08..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 62}
  - {name: POW, releases: 24.02..24.05, dtypes: [float32, float16], path: NnapiSupport.txt, line: 65}
  - {name: PRELU, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 38}
  - {name: PRELU, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 56}
  - {name: PRELU, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 62}
  - {name: QUANTIZE, releases: 19.08..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 39}
  - {name: QUANTIZE, releases: [19.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32], path: NnapiSupport.txt, line: 51}
  - {name: QUANTIZED_16BIT_LSTM, releases: [19.08..22.05, 22.08..22.11, 23.02..24.05], dtypes: [uint8], path: NnapiSupport.txt, line: 40}
  - {name: QUANTIZED_LSTM, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [uint8], path: NnapiSupport.txt, line: 59}
  - {name: RANK, releases: 24.02..24.05, dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 70}
  - {name: REDUCE_MAX, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 66}
  - {name: REDUCE_MIN, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 67}
  - {name: REDUCE_PROD, releases: [21.11..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 70}
  - {name: REDUCE_SUM, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 68}
  - {name: RELU, releases: ['18.05', 18.05.02..19.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 27}
  - {name: RELU, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 33}
  - {name: RELU, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 41}
  - {name: RELU, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 60}
  - {name: RELU, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 69}
  - {name: RELU1, releases: ['18.05', 18.05.02..19.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 28}
  - {name: RELU1, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 34}
  - {name: RELU1, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 42}
  - {name: RELU1, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 61}
  - {name: RELU1, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 70}
  - {name: RELU6, releases: ['18.05', 18.05.02..19.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 29}
  - {name: RELU6, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 35}
  - {name: RELU6, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 43}
  - {name: RELU6, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 62}
  - {name: RELU6, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 71}
  - {name: RESHAPE, releases: ['18.05', 18.05.02..19.08.1], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 30}
  - {name: RESHAPE, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 56}
  - {name: RESHAPE, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 63}
  - {name: RESIZE_BILINEAR, releases: ['18.05', 18.05.02..19.02], dtypes: [float32], path: NnapiSupport.txt, line: 31}
  - {name: RESIZE_BILINEAR, releases: 19.05..21.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 37}
  - {name: RESIZE_BILINEAR, releases: 21.05..21.11, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 73}
  - {name: RESIZE_BILINEAR, releases: [22.02..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 76}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 19.08..21.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 46}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 74}
  - {name: RNN, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 47}
  - {name: RSQRT, releases: 19.11..21.02, dtypes: [float32], path: NnapiSupport.txt, line: 59}
  - {name: RSQRT, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 75}
  - {name: SIN, releases: [21.08..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 77}
  - {name: SOFTMAX, releases: ['18.05', 18.05.02..20.02], dtypes: [float32, uint8], path: NnapiSupport.txt, line: 32}
  - {name: SOFTMAX, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 67}
  - {name: SPACE_TO_BATCH_ND, releases: 18.08..18.11, status: unsupported, path: NnapiSupport.txt, line: 60}
  - {name: SPACE_TO_BATCH_ND, releases: 19.02..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 39}
  - {name: SPACE_TO_BATCH_ND, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 68}
  - {name: SPACE_TO_BATCH_ND, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 77}
  - {name: SPACE_TO_DEPTH, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 48}
  - {name: SPACE_TO_DEPTH, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 62}
  - {name: SPACE_TO_DEPTH, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 69}
  - {name: SPACE_TO_DEPTH_ND, releases: 19.08..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 49}
  - {name: SPLIT, releases: 24.02..24.05, dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 86}
  - {name: SQRT, releases: 19.11..21.02, dtypes: [float32], path: NnapiSupport.txt, line: 63}
  - {name: SQRT, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 79}
  - {name: SQUEEZE, releases: '18.08', status: unsupported, path: NnapiSupport.txt, line: 61}
  - {name: SQUEEZE, releases: 18.11..19.08.1, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 38}
  - {name: SQUEEZE, releases: 19.11..20.02, dtypes: [float32, float16, uint8], path: NnapiSupport.txt, line: 64}
  - {name: SQUEEZE, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 71}
  - {name: STRIDED_SLICE, releases: 18.08..18.11, status: unsupported, path: NnapiSupport.txt, line: 62}
  - {name: STRIDED_SLICE, releases: 19.02..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 41}
  - {name: STRIDED_SLICE, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 72}
  - {name: SUB, releases: '18.08', status: unsupported, path: NnapiSupport.txt, line: 63}
  - {name: SUB, releases: 18.11..19.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 39}
  - {name: SUB, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 42}
  - {name: SUB, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 52}
  - {name: SUB, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 73}
  - {name: SUB, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8, int32], path: NnapiSupport.txt, line: 82}
  - {name: SVDF, releases: ['18.05', 18.05.02..19.05], status: unsupported, path: NnapiSupport.txt, line: 49}
  - {name: TANH, releases: ['18.05', 18.05.02..19.02], dtypes: [float32], path: NnapiSupport.txt, line: 33}
  - {name: TANH, releases: '19.05', dtypes: [float32, uint8, int16], path: NnapiSupport.txt, line: 43}
  - {name: TANH, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 53}
  - {name: TANH, releases: 20.05..21.02, dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 74}
  - {name: TANH, releases: [21.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16, int8, uint8], path: NnapiSupport.txt, line: 83}
  - {name: TILE, releases: 23.08..24.05, dtypes: [any], path: NnapiSupport.txt, line: 88}
  - {name: TRANSPOSE, releases: '18.08', status: unsupported, path: NnapiSupport.txt, line: 64}
  - {name: TRANSPOSE, releases: 18.11..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 41}
  - {name: TRANSPOSE, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 75}
  - {name: TRANSPOSE_CONV_2D, releases: 19.08..20.02, dtypes: [float32, uint8], path: NnapiSupport.txt, line: 55}
  - {name: TRANSPOSE_CONV_2D, releases: [20.05..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, int8, uint8], path: NnapiSupport.txt, line: 76}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: [22.02..22.05, 22.08..22.11, 23.02..24.05], dtypes: [float32, float16], path: NnapiSupport.txt, line: 90}
