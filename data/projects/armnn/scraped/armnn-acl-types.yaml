# Written by `coverage scrape armnn-acl-types`. Put corrections under curated/.
format: 1
commits:
  armnn-acl-types:
    '19.02': 514be65ad8d3340f53fd9591035352ed285811ba
    '19.05': 4ba87dbdc3b22220eba4a792c1f5c87e7a88c7af
    '19.08': 975dfe175e3d7c62c27598b1c0e8e77ed90df463
    19.08.1: 975dfe175e3d7c62c27598b1c0e8e77ed90df463
    '19.11': 0e205f7e1083bf26e6ffc33d96005999b541b8f9
    19.11.1: 0e205f7e1083bf26e6ffc33d96005999b541b8f9
    '20.02': 36ccc90158c65844b3c53c5462c6d7d852b97278
    '20.05': 6a7771e460abeac7d401d6d38a0fcf0a0d2c3cbe
    '20.08': 18b685f5d09ba07aa54e050f881a0befe3e36047
    '20.11': 49b8f9080cf2a24da986b6f156c7418ee3d28478
    '21.02': 7dcb9fadb98cad05fca72de3273311d570d98b4e
    '21.05': f7399fd616cc8ccedfae668da3023e589a7ef558
    '21.08': c66f0e08bacd1041a4e5a7fda0eadbd868521a18
    '21.11': 91ee4d0a9ef128b16936921470a0e3ffef347536
    '22.02': 8f587de9214dbc3aee4ff4eeb2ede66747769b19
    '22.05': a175e887d64450decf80ea47d4049832c5805565
    22.05.01: a175e887d64450decf80ea47d4049832c5805565
    '22.08': aabef6c0584f06f4c0f4b61fb787d80374240619
    '22.11': 1b3192e8a23513031163dc14d248f47671986121
    22.11.01: 1b3192e8a23513031163dc14d248f47671986121
    '23.02': f8f7ede7a01eb5cd9d06060b4d2f2d1404d93f29
    '23.05': 6c713f090601ea839d944a30888ea56eb2f43988
    '23.08': 874e0c7b3fe93a6764ecb2d8cfad924af19a9d25
    '23.11': add70ace1e57f65d1ae4d0cedaec6e4578cf87ff
    '24.02': bc89a0b690200750040770bda0981f4a37b389c4
listings:
- source: armnn-acl-types
  backends:
  - armnn-cpuacc
  seen:
  - {releases: 19.02..24.02}
  claims:
  - {name: ABS, releases: 19.08..21.05, status: unstated, dtypes: [float32, float16, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h, line: 119}
  - {name: ADD, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEArithmeticAddition.h, line: 40}
  - {name: ADD, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/NEON/functions/NEArithmeticAddition.h, line: 40}
  - {name: ADD, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEArithmeticAddition.h, line: 40}
  - {name: ADD, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32], path: arm_compute/runtime/NEON/functions/NEArithmeticAddition.h, line: 57}
  - {name: ARG_MAX, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h, line: 51}
  - {name: ARG_MAX, releases: 19.08..20.02, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h, line: 51}
  - {name: ARG_MAX, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h, line: 57}
  - {name: ARG_MIN, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h, line: 51}
  - {name: ARG_MIN, releases: 19.08..20.02, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h, line: 51}
  - {name: ARG_MIN, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h, line: 57}
  - {name: AVERAGE_POOL_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEPoolingLayer.h, line: 51}
  - {name: AVERAGE_POOL_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEPoolingLayer.h, line: 51}
  - {name: AVERAGE_POOL_3D, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 2309}
  - {name: BATCH_NORMALIZATION, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEBatchNormalizationLayer.h, line: 53}
  - {name: BATCH_TO_SPACE_ND, releases: 19.05..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEBatchToSpaceLayer.h, line: 43}
  - {name: CAST, releases: 19.08..19.11.1, status: unstated, dtypes: [uint8], path: arm_compute/runtime/NEON/functions/NECast.h, line: 54}
  - {name: CAST, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NECast.h, line: 55}
  - {name: CLIP, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: CLIP, releases: 20.02..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: CLIP, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: docs/user_guide/operator_list.dox, line: 82}
  - {name: CONCATENATION, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEConcatenateLayer.h, line: 56}
  - {name: CONV_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEConvolutionLayer.h, line: 55}
  - {name: CONV_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEConvolutionLayer.h, line: 83}
  - {name: CONV_3D, releases: 21.11..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 610}
  - {name: DEPTHWISE_CONV_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEDepthwiseConvolutionLayer.h, line: 135}
  - {name: DEPTHWISE_CONV_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEDepthwiseConvolutionLayer.h, line: 57}
  - {name: DEPTH_TO_SPACE, releases: 19.08..19.08.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEDepthToSpaceLayer.h, line: 43}
  - {name: DEQUANTIZE, releases: '19.05', status: unstated, dtypes: [uint8], path: arm_compute/runtime/NEON/functions/NEDequantizationLayer.h, line: 42}
  - {name: DEQUANTIZE, releases: 19.08..20.05, status: unstated, dtypes: [uint8, int16], path: arm_compute/runtime/NEON/functions/NEDequantizationLayer.h, line: 42}
  - {name: DEQUANTIZE, releases: 20.08..21.05, status: unstated, dtypes: [int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEDequantizationLayer.h, line: 42}
  - {name: DETECTION_POSTPROCESSING, releases: 19.11..20.05, status: unstated, dtypes: [float32], path: arm_compute/runtime/NEON/functions/NEDetectionPostProcessLayer.h, line: 58}
  - {name: DETECTION_POSTPROCESSING, releases: 20.08..21.05, status: unstated, dtypes: [float32, int8, uint8], path: arm_compute/runtime/NEON/functions/NEDetectionPostProcessLayer.h, line: 58}
  - {name: DIV, releases: 19.02..20.08, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 122}
  - {name: ELU, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 148}
  - {name: EQUAL, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 175}
  - {name: EQUAL, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 293}
  - {name: EXP, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h, line: 59}
  - {name: FILL, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NEFill.h, line: 42}
  - {name: FULLY_CONNECTED, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h, line: 89}
  - {name: FULLY_CONNECTED, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h, line: 129}
  - {name: GATHER, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEGather.h, line: 41}
  - {name: GATHER, releases: 20.02..20.05, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NEGather.h, line: 42}
  - {name: GELU, releases: 19.02..22.08, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: GELU, releases: 22.11..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 82}
  - {name: GREATER, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 148}
  - {name: GREATER, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 175}
  - {name: GREATER, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 293}
  - {name: GREATER_EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 148}
  - {name: GREATER_EQUAL, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 175}
  - {name: GREATER_EQUAL, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 293}
  - {name: HARD_SWISH, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: HARD_SWISH, releases: 20.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: INSTANCE_NORMALIZATION, releases: 19.11..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEInstanceNormalizationLayer.h, line: 54}
  - {name: L2_NORMALIZATION, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEL2NormalizeLayer.h, line: 53}
  - {name: L2_POOL_2D, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEPoolingLayer.h, line: 51}
  - {name: L2_POOL_3D, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16], path: docs/user_guide/operator_list.dox, line: 2309}
  - {name: LEAKY_RELU, releases: 19.02..20.11, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: LEAKY_RELU, releases: 21.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 68}
  - {name: LESS, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 148}
  - {name: LESS, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 175}
  - {name: LESS, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 293}
  - {name: LESS_EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 148}
  - {name: LESS_EQUAL, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 175}
  - {name: LESS_EQUAL, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 293}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NENormalizationLayer.h, line: 58}
  - {name: LOGICAL_AND, releases: 20.11..21.05, status: unstated, dtypes: [bool], path: arm_compute/runtime/NEON/functions/NELogical.h, line: 51}
  - {name: LOGICAL_NOT, releases: 20.11..21.05, status: unstated, dtypes: [bool], path: arm_compute/runtime/NEON/functions/NELogical.h, line: 121}
  - {name: LOGICAL_OR, releases: 20.11..21.05, status: unstated, dtypes: [bool], path: arm_compute/runtime/NEON/functions/NELogical.h, line: 86}
  - {name: LOGISTIC, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: LOGISTIC, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: LOGISTIC, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: LOG_SOFTMAX, releases: 19.11..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NESoftmaxLayer.h, line: 68}
  - {name: LOG_SOFTMAX, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NESoftmaxLayer.h, line: 68}
  - {name: LSTM, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NELSTMLayer.h, line: 53}
  - {name: MAXIMUM, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 44}
  - {name: MAXIMUM, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 44}
  - {name: MAX_POOL_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEPoolingLayer.h, line: 51}
  - {name: MAX_POOL_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEPoolingLayer.h, line: 51}
  - {name: MAX_POOL_3D, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 2309}
  - {name: MEAN, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEReduceMean.h, line: 49}
  - {name: MEAN, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEReduceMean.h, line: 48}
  - {name: MINIMUM, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 70}
  - {name: MINIMUM, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 70}
  - {name: MIRROR_PAD, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEPadLayer.h, line: 51}
  - {name: MIRROR_PAD, releases: 20.02..21.08, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NEPadLayer.h, line: 56}
  - {name: MUL, releases: '19.02', status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h, line: 40}
  - {name: MUL, releases: '19.05', status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h, line: 43}
  - {name: MUL, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h, line: 43}
  - {name: MUL, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h, line: 43}
  - {name: MUL, releases: 20.11..21.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32], path: arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h, line: 61}
  - {name: NEG, releases: 19.08..21.05, status: unstated, dtypes: [float32, float16, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h, line: 79}
  - {name: NOT_EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 148}
  - {name: NOT_EQUAL, releases: 20.02..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 175}
  - {name: NOT_EQUAL, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEElementwiseOperations.h, line: 293}
  - {name: PACK, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEStackLayer.h, line: 53}
  - {name: PAD, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEPadLayer.h, line: 51}
  - {name: PAD, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NEPadLayer.h, line: 56}
  - {name: PADV2, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEPadLayer.h, line: 51}
  - {name: PADV2, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NEPadLayer.h, line: 56}
  - {name: PRELU, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEPReluLayer.h, line: 43}
  - {name: PRELU, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEPReluLayer.h, line: 43}
  - {name: QUANTIZE, releases: 19.02..19.05, status: unstated, dtypes: [float32], path: arm_compute/runtime/NEON/functions/NEQuantizationLayer.h, line: 54}
  - {name: QUANTIZE, releases: 19.08..20.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEQuantizationLayer.h, line: 51}
  - {name: QUANTIZE, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEQuantizationLayer.h, line: 51}
  - {name: QUANTIZED_16BIT_LSTM, releases: 19.08..21.05, status: unstated, dtypes: [uint8], path: arm_compute/runtime/NEON/functions/NELSTMLayerQuantized.h, line: 78}
  - {name: REDUCE_MAX, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 50}
  - {name: REDUCE_MAX, releases: '20.05', status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 52}
  - {name: REDUCE_MAX, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 51}
  - {name: REDUCE_MIN, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 50}
  - {name: REDUCE_MIN, releases: '20.05', status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 52}
  - {name: REDUCE_MIN, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 51}
  - {name: RELU, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: RELU, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: RELU6, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: RELU6, releases: 20.02..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: RELU6, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: docs/user_guide/operator_list.dox, line: 82}
  - {name: RELU_0_TO_1, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: RELU_0_TO_1, releases: 20.02..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: RELU_0_TO_1, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: docs/user_guide/operator_list.dox, line: 82}
  - {name: RELU_N1_TO_1, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: RELU_N1_TO_1, releases: 20.02..22.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: RELU_N1_TO_1, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: docs/user_guide/operator_list.dox, line: 82}
  - {name: RESIZE_BILINEAR, releases: 19.02..20.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEScale.h, line: 50}
  - {name: RESIZE_BILINEAR, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEScale.h, line: 50}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 19.02..20.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEScale.h, line: 50}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEScale.h, line: 50}
  - {name: RSQRT, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h, line: 39}
  - {name: SLICE, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NESlice.h, line: 45}
  - {name: SLICE, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NESlice.h, line: 45}
  - {name: SOFTMAX, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NESoftmaxLayer.h, line: 64}
  - {name: SOFTMAX, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NESoftmaxLayer.h, line: 68}
  - {name: SOFTPLUS, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: SPACE_TO_BATCH_ND, releases: 19.05..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NESpaceToBatchLayer.h, line: 59}
  - {name: SPLIT, releases: '19.05', status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NESplit.h, line: 48}
  - {name: SPLIT_V, releases: '19.05', status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NESplit.h, line: 48}
  - {name: SQRT, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: SQUARE, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: STRIDED_SLICE, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEStridedSlice.h, line: 42}
  - {name: SUB, releases: '19.02', status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEArithmeticSubtraction.h, line: 48}
  - {name: SUB, releases: 19.05..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEArithmeticSubtraction.h, line: 48}
  - {name: SUB, releases: '20.02', status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEArithmeticSubtraction.h, line: 48}
  - {name: SUB, releases: 20.05..20.08, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEArithmeticSubtraction.h, line: 48}
  - {name: SUB, releases: 20.11..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32], path: arm_compute/runtime/NEON/functions/NEArithmeticSubtraction.h, line: 63}
  - {name: SUM, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 50}
  - {name: SUM, releases: '20.05', status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 52}
  - {name: SUM, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/NEON/functions/NEReductionOperation.h, line: 51}
  - {name: TANH, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: TANH, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 47}
  - {name: TANH, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/NEON/functions/NEActivationLayer.h, line: 62}
  - {name: TRANSPOSE, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/NEON/functions/NEPermute.h, line: 43}
  - {name: TRANSPOSE, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/NEON/functions/NEPermute.h, line: 44}
  - {name: TRANSPOSE_CONV, releases: '19.02', status: unstated, dtypes: [float32], path: arm_compute/runtime/NEON/functions/NEDeconvolutionLayer.h, line: 93}
  - {name: TRANSPOSE_CONV, releases: '19.05', status: unstated, dtypes: [float32, uint8], path: arm_compute/runtime/NEON/functions/NEDeconvolutionLayer.h, line: 93}
  - {name: TRANSPOSE_CONV, releases: 19.08..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/NEON/functions/NEDeconvolutionLayer.h, line: 92}
  - {name: TRANSPOSE_CONV, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/NEON/functions/NEDeconvolutionLayer.h, line: 94}
- source: armnn-acl-types
  backends:
  - armnn-gpuacc
  seen:
  - {releases: 19.02..24.02}
  claims:
  - {name: ABS, releases: 19.08..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLElementWiseUnaryLayer.h, line: 139}
  - {name: ADD, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 44}
  - {name: ADD, releases: 19.08..20.05, status: unstated, dtypes: [float32, float16, uint8, int16, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 44}
  - {name: ADD, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 64}
  - {name: ARG_MAX, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h, line: 41}
  - {name: ARG_MAX, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h, line: 58}
  - {name: ARG_MAX, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h, line: 58}
  - {name: ARG_MIN, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h, line: 41}
  - {name: ARG_MIN, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h, line: 58}
  - {name: ARG_MIN, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h, line: 58}
  - {name: AVERAGE_POOL_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLPoolingLayer.h, line: 46}
  - {name: AVERAGE_POOL_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLPoolingLayer.h, line: 46}
  - {name: AVERAGE_POOL_3D, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 2323}
  - {name: BATCH_NORMALIZATION, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLBatchNormalizationLayer.h, line: 53}
  - {name: BATCH_TO_SPACE_ND, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLBatchToSpaceLayer.h, line: 44}
  - {name: CAST, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16, int32, bool], path: arm_compute/runtime/CL/functions/CLCast.h, line: 54}
  - {name: CLIP, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: CLIP, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: CLIP, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: CONCATENATION, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLConcatenateLayer.h, line: 56}
  - {name: CONCATENATION, releases: 20.02..21.02, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLConcatenateLayer.h, line: 59}
  - {name: CONV_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLConvolutionLayer.h, line: 52}
  - {name: CONV_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLConvolutionLayer.h, line: 80}
  - {name: CONV_3D, releases: 21.11..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 624}
  - {name: DEPTHWISE_CONV_2D, releases: 19.02..19.08.1, status: unstated, dtypes: [float32, uint8], path: arm_compute/runtime/CL/functions/CLDepthwiseConvolutionLayer.h, line: 143}
  - {name: DEPTHWISE_CONV_2D, releases: 19.11..20.08, status: unstated, dtypes: [uint8], path: arm_compute/runtime/CL/functions/CLDepthwiseConvolutionLayer.h, line: 60}
  - {name: DEPTHWISE_CONV_2D, releases: 20.11..21.02, status: unstated, dtypes: [int8, uint8], path: arm_compute/runtime/CL/functions/CLDepthwiseConvolutionLayer.h, line: 61}
  - {name: DEPTHWISE_CONV_2D, releases: '21.05', status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 831}
  - {name: DEPTH_TO_SPACE, releases: 19.08..19.08.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLDepthToSpaceLayer.h, line: 44}
  - {name: DEQUANTIZE, releases: '19.05', status: unstated, dtypes: [uint8], path: arm_compute/runtime/CL/functions/CLDequantizationLayer.h, line: 42}
  - {name: DEQUANTIZE, releases: 19.08..19.11.1, status: unstated, dtypes: [uint8, int16], path: arm_compute/runtime/CL/functions/CLDequantizationLayer.h, line: 43}
  - {name: DEQUANTIZE, releases: 20.02..21.05, status: unstated, dtypes: [int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLDequantizationLayer.h, line: 43}
  - {name: DIV, releases: 19.02..21.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 104}
  - {name: ELU, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: EQUAL, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: EXP, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLElementWiseUnaryLayer.h, line: 59}
  - {name: FILL, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLFill.h, line: 41}
  - {name: FILL, releases: 20.08..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLFill.h, line: 41}
  - {name: FLOOR, releases: 19.11..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLFloor.h, line: 41}
  - {name: FULLY_CONNECTED, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLFullyConnectedLayer.h, line: 90}
  - {name: FULLY_CONNECTED, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLFullyConnectedLayer.h, line: 136}
  - {name: GATHER, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLGather.h, line: 40}
  - {name: GATHER, releases: 20.02..20.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLGather.h, line: 40}
  - {name: GELU, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: GREATER, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: GREATER, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: GREATER_EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: GREATER_EQUAL, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: HARD_SWISH, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: HARD_SWISH, releases: 20.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: INSTANCE_NORMALIZATION, releases: 19.11..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLInstanceNormalizationLayer.h, line: 46}
  - {name: L2_NORMALIZATION, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLL2NormalizeLayer.h, line: 56}
  - {name: L2_POOL_2D, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLPoolingLayer.h, line: 46}
  - {name: L2_POOL_3D, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16], path: docs/user_guide/operator_list.dox, line: 2323}
  - {name: LEAKY_RELU, releases: 19.02..20.11, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: LEAKY_RELU, releases: 21.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 65}
  - {name: LESS, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: LESS, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: LESS_EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: LESS_EQUAL, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLNormalizationLayer.h, line: 54}
  - {name: LOGICAL_AND, releases: 20.11..21.05, status: unstated, dtypes: [bool], path: arm_compute/runtime/CL/functions/CLLogicalAnd.h, line: 47}
  - {name: LOGICAL_NOT, releases: 20.11..21.05, status: unstated, dtypes: [bool], path: arm_compute/runtime/CL/functions/CLLogicalNot.h, line: 47}
  - {name: LOGICAL_OR, releases: 20.11..21.05, status: unstated, dtypes: [bool], path: arm_compute/runtime/CL/functions/CLLogicalOr.h, line: 47}
  - {name: LOGISTIC, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: LOGISTIC, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: LOGISTIC, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: LOG_SOFTMAX, releases: 19.11..20.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLSoftmaxLayer.h, line: 62}
  - {name: LOG_SOFTMAX, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLSoftmaxLayer.h, line: 60}
  - {name: LSTM, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLLSTMLayer.h, line: 59}
  - {name: MAXIMUM, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 132}
  - {name: MAXIMUM, releases: 19.08..20.05, status: unstated, dtypes: [float32, float16, uint8, int16, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 132}
  - {name: MAXIMUM, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 229}
  - {name: MAX_POOL_2D, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLPoolingLayer.h, line: 46}
  - {name: MAX_POOL_2D, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLPoolingLayer.h, line: 46}
  - {name: MAX_POOL_3D, releases: 22.05..24.02, status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 2323}
  - {name: MEAN, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLReduceMean.h, line: 48}
  - {name: MEAN, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLReduceMean.h, line: 48}
  - {name: MINIMUM, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 160}
  - {name: MINIMUM, releases: 19.08..20.05, status: unstated, dtypes: [float32, float16, uint8, int16, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 160}
  - {name: MINIMUM, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 268}
  - {name: MIRROR_PAD, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLPadLayer.h, line: 52}
  - {name: MIRROR_PAD, releases: 20.02..24.02, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLPadLayer.h, line: 57}
  - {name: MUL, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLPixelWiseMultiplication.h, line: 40}
  - {name: MUL, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLPixelWiseMultiplication.h, line: 41}
  - {name: MUL, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLPixelWiseMultiplication.h, line: 41}
  - {name: NEG, releases: 19.08..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLElementWiseUnaryLayer.h, line: 79}
  - {name: NOT_EQUAL, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: NOT_EQUAL, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLComparison.h, line: 41}
  - {name: PACK, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLStackLayer.h, line: 53}
  - {name: PAD, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLPadLayer.h, line: 52}
  - {name: PAD, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLPadLayer.h, line: 57}
  - {name: PADV2, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLPadLayer.h, line: 52}
  - {name: PADV2, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLPadLayer.h, line: 57}
  - {name: PRELU, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLPReluLayer.h, line: 45}
  - {name: PRELU, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLPReluLayer.h, line: 45}
  - {name: QUANTIZE, releases: '19.02', status: unstated, dtypes: [float32], path: arm_compute/runtime/CL/functions/CLQuantizationLayer.h, line: 52}
  - {name: QUANTIZE, releases: 19.05..19.11.1, status: unstated, dtypes: [float16], path: arm_compute/runtime/CL/functions/CLQuantizationLayer.h, line: 45}
  - {name: QUANTIZE, releases: 20.02..21.02, status: unstated, dtypes: [float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLQuantizationLayer.h, line: 45}
  - {name: QUANTIZE, releases: '21.05', status: unstated, dtypes: [float32, float16, int8, uint8], path: docs/user_guide/operator_list.dox, line: 2394}
  - {name: QUANTIZED_16BIT_LSTM, releases: 19.08..21.05, status: unstated, dtypes: [uint8], path: arm_compute/runtime/CL/functions/CLLSTMLayerQuantized.h, line: 76}
  - {name: REDUCE_MAX, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 56}
  - {name: REDUCE_MAX, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 57}
  - {name: REDUCE_MAX, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 55}
  - {name: REDUCE_MIN, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 56}
  - {name: REDUCE_MIN, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 57}
  - {name: REDUCE_MIN, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 55}
  - {name: RELU, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: RELU6, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU6, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU6, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: RELU_0_TO_1, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU_0_TO_1, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU_0_TO_1, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: RELU_N1_TO_1, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU_N1_TO_1, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: RELU_N1_TO_1, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: RESHAPE, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLReshapeLayer.h, line: 39}
  - {name: RESIZE_BILINEAR, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLScale.h, line: 42}
  - {name: RESIZE_BILINEAR, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLScale.h, line: 42}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLScale.h, line: 42}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: 20.02..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLScale.h, line: 42}
  - {name: RSQRT, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLElementWiseUnaryLayer.h, line: 39}
  - {name: SLICE, releases: 19.02..19.08.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLSlice.h, line: 45}
  - {name: SLICE, releases: 19.11..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16, int32, bool], path: arm_compute/runtime/CL/functions/CLSlice.h, line: 45}
  - {name: SLICE, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLSlice.h, line: 45}
  - {name: SOFTMAX, releases: 19.02..20.05, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLSoftmaxLayer.h, line: 58}
  - {name: SOFTMAX, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLSoftmaxLayer.h, line: 60}
  - {name: SOFTPLUS, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: SPACE_TO_BATCH_ND, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLSpaceToBatchLayer.h, line: 60}
  - {name: SPLIT, releases: '19.05', status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLSplit.h, line: 48}
  - {name: SPLIT_V, releases: '19.05', status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLSplit.h, line: 48}
  - {name: SQRT, releases: 19.02..21.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: SQUARE, releases: 19.02..24.02, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: STRIDED_SLICE, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLStridedSlice.h, line: 42}
  - {name: SUB, releases: 19.02..20.05, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 74}
  - {name: SUB, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int16, int32], path: arm_compute/runtime/CL/functions/CLElementwiseOperations.h, line: 134}
  - {name: SUM, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 56}
  - {name: SUM, releases: 20.02..20.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 57}
  - {name: SUM, releases: 20.08..21.05, status: unstated, dtypes: [float32, float16, int8, uint8, int32], path: arm_compute/runtime/CL/functions/CLReductionOperation.h, line: 55}
  - {name: TANH, releases: 19.02..19.05, status: unstated, dtypes: [float32, float16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: TANH, releases: 19.08..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 47}
  - {name: TANH, releases: 20.02..24.02, status: unstated, dtypes: [float32, float16, int8, uint8, int16], path: arm_compute/runtime/CL/functions/CLActivationLayer.h, line: 60}
  - {name: TRANSPOSE, releases: 19.02..19.11.1, status: unstated, dtypes: [float32, float16, uint8, int32, bool], path: arm_compute/runtime/CL/functions/CLPermute.h, line: 42}
  - {name: TRANSPOSE, releases: 20.02..21.05, status: unstated, dtypes: [any], path: arm_compute/runtime/CL/functions/CLPermute.h, line: 44}
  - {name: TRANSPOSE_CONV, releases: 19.02..20.02, status: unstated, dtypes: [float32, float16, uint8], path: arm_compute/runtime/CL/functions/CLDeconvolutionLayer.h, line: 90}
  - {name: TRANSPOSE_CONV, releases: 20.05..21.05, status: unstated, dtypes: [float32, float16, int8, uint8], path: arm_compute/runtime/CL/functions/CLDeconvolutionLayer.h, line: 49}
