# Written by `coverage scrape nn-imx-driver`. Put corrections under curated/.
format: 1
commits:
  nn-imx-driver:
    android-10.0.0_2.0.0: d3a59c92d80367412eb46c9bbd01899b4da9dcb4
    android-10.0.0_2.1.0: 64bc5aada6d4562c387e989b0dfc7a6af3d1652a
    automotive-10.0.0_2.2.0: d3a59c92d80367412eb46c9bbd01899b4da9dcb4
    android-10.0.0_2.3.0: 73e2213fb8ec202efc72a37693a6037921b1c61c
    automotive-10.0.0_2.4.0: d3a59c92d80367412eb46c9bbd01899b4da9dcb4
    android-10.0.0_2.5.0: 14161e7a3ebf131d976136f94284e10403dbe262
    android-10.0.0_2.6.0: 5ab0dc215f146158807b440f33dab0ceec4b2713
    android-11.0.0_1.0.0: ce498f1f095a2b8f41422e7beb86f8c120f31472
    automotive-11.0.0_1.1.0: 910d34a1c9c4a77d942841d28c2ead3b1bf9ec79
    android-11.0.0_1.2.0: 15dd34c68dadde5af77665558669d7dc1ffc45f1
    android-11.0.0_1.2.1: 15dd34c68dadde5af77665558669d7dc1ffc45f1
    android-11.0.0_2.0.0: d2bc4dd5627c6fac63b03d968840e47c9012104b
    automotive-11.0.0_2.1.0: ca6cf7a1d95d745c7375f4c84ff6921fc0601ac3
    android-11.0.0_2.2.0: ca6cf7a1d95d745c7375f4c84ff6921fc0601ac3
    android-11.0.0_2.2.0-imx8ulp-er: e91cd66a820d18421b80f4a7a47fd473e01e672d
    automotive-11.0.0_2.3.0: 9ea9b2e22de05dff5829cde357df3dd4a4f7c307
    android-11.0.0_2.4.0: 9ea9b2e22de05dff5829cde357df3dd4a4f7c307
    automotive-11.0.0_2.5.0: 1ca1ed528ff0117e4fef3975fda8252c322605a8
    android-11.0.0_2.6.0: 1ca1ed528ff0117e4fef3975fda8252c322605a8
    android-12.0.0_1.0.0: 1ca1ed528ff0117e4fef3975fda8252c322605a8
    automotive-12.0.0_1.1.0: 1ca1ed528ff0117e4fef3975fda8252c322605a8
    android-12.0.0_2.0.0: 87e262fc89a7f4819b35188f9b2e7117b8563b89
    automotive-12.0.0_2.1.0: 87e262fc89a7f4819b35188f9b2e7117b8563b89
    android-12.1.0_1.0.0: 1b54f5a3e80cdf71fda9059c79d76cf7bd7e3972
    automotive-12.1.0_1.1.0: 1b54f5a3e80cdf71fda9059c79d76cf7bd7e3972
    android-13.0.0_1.0.0: 54889a688588175a405708088631184ee9a4ca89
    automotive-13.0.0_1.1.0: 54889a688588175a405708088631184ee9a4ca89
    android-13.0.0_1.2.0: 33ff4eafb99046142bd92efe30debf0159d6ab28
    automotive-13.0.0_1.3.0: 33ff4eafb99046142bd92efe30debf0159d6ab28
    android-13.0.0_2.0.0: 33ff4eafb99046142bd92efe30debf0159d6ab28
    automotive-13.0.0_2.1.0: 7352ff97368d1809a5622c1fcf5f30e780d3fc27
    android-13.0.0_2.2.0: 48a3d8220df672a2dba569781a05191bb2c889f7
    automotive-13.0.0_2.3.0: 48a3d8220df672a2dba569781a05191bb2c889f7
    android-14.0.0_1.0.0: c72fa8fe181d882d15af0e023fe1d85a607e5762
listings:
- source: nn-imx-driver
  backends:
  - vsi-nnapi
  seen:
  - {releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, path: nn_runtime/android_hal/VsiDriver.cpp}
  claims:
  - {name: ABS, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 247}
  - {name: ADD, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 138}
  - {name: ADD, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 176}
  - {name: ARGMAX, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:int32', 'input:float32 output:int32', 'input:int32 output:int32', 'input:uint8 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 254}
  - {name: ARGMAX, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:int32', 'input:float32 output:int32', 'input:int32 output:int32', 'input:int8 output:int32', 'input:uint8 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 409}
  - {name: ARGMIN, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:int32', 'input:float32 output:int32', 'input:int32 output:int32', 'input:uint8 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 255}
  - {name: ARGMIN, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:int32', 'input:float32 output:int32', 'input:int32 output:int32', 'input:int8 output:int32', 'input:uint8 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 410}
  - {name: AVERAGE_POOL_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: AVERAGE_POOL_2D, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 205}
  - {name: AVERAGE_POOL_2D, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 223}
  - {name: AXIS_ALIGNED_BBOX_TRANSFORM, releases: android-10.0.0_2.0.0, signatures: ['output:float16', 'output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 428}
  - {name: AXIS_ALIGNED_BBOX_TRANSFORM, releases: android-10.0.0_2.1.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 399}
  - {name: AXIS_ALIGNED_BBOX_TRANSFORM, releases: automotive-10.0.0_2.2.0..android-14.0.0_1.0.0, signatures: ['output:float16', 'output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 428}
  - {name: BATCH_TO_SPACE_ND, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: BATCH_TO_SPACE_ND, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 241}
  - {name: BATCH_TO_SPACE_ND, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 259}
  - {name: BIDIRECTIONAL_SEQUENCE_LSTM, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 442}
  - {name: BIDIRECTIONAL_SEQUENCE_RNN, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 474}
  - {name: BOX_WITH_NMS_LIMIT, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 483}
  - {name: CAST, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 484}
  - {name: CAST, releases: android-10.0.0_2.3.0, signatures: ['input:float16', 'input:float32', 'input:int32', 'input:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 602}
  - {name: CAST, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 484}
  - {name: CAST, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16', 'input:float32', 'input:int32', 'input:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 632}
  - {name: CAST, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16', 'input:float32', 'input:int32', 'input:int8', 'input:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 659}
  - {name: CHANNEL_SHUFFLE, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 485}
  - {name: CHANNEL_SHUFFLE, releases: android-10.0.0_2.3.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 633}
  - {name: CHANNEL_SHUFFLE, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 485}
  - {name: CHANNEL_SHUFFLE, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 663}
  - {name: CHANNEL_SHUFFLE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 690}
  - {name: CONCATENATION, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: CONCATENATION, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: CONV_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 125}
  - {name: CONV_2D, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:int8/per-channel bias:int32 output:uint8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 247}
  - {name: CONV_2D, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float32 weights:float32 bias:float32 output:float32', 'input:int8 weights:int8 bias:int32 output:int8', 'input:int8 weights:int8/per-channel bias:int32 output:int8', 'input:uint8 weights:int8/per-channel bias:int32 output:uint8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 265}
  - {name: DEPTHWISE_CONV_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 149}
  - {name: DEPTHWISE_CONV_2D, releases: android-10.0.0_2.3.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 657}
  - {name: DEPTHWISE_CONV_2D, releases: automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 149}
  - {name: DEPTHWISE_CONV_2D, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:int8/per-channel bias:int32 output:uint8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 687}
  - {name: DEPTHWISE_CONV_2D, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:int8 weights:int8 bias:int32 output:int8', 'input:int8 weights:int8/per-channel bias:int32 output:int8', 'input:uint8 weights:int8/per-channel bias:int32 output:uint8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 714}
  - {name: DEPTH_TO_SPACE, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: DEPTH_TO_SPACE, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 223}
  - {name: DEPTH_TO_SPACE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 241}
  - {name: DEQUANTIZE, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: DEQUANTIZE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: DETECTION_POSTPROCESSING, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 458}
  - {name: DIV, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 141}
  - {name: ELU, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 759}
  - {name: EMBEDDING_LOOKUP, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: EQUAL, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 350}
  - {name: EQUAL, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:int8 input2:int8 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 506}
  - {name: EXP, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 284}
  - {name: EXPAND_DIMS, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 378}
  - {name: EXPAND_DIMS, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 534}
  - {name: FILL, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 767}
  - {name: FLOOR, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: FULLY_CONNECTED, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 214}
  - {name: FULLY_CONNECTED, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: GATHER, releases: android-10.0.0_2.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 421}
  - {name: GATHER, releases: android-10.0.0_2.1.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 406}
  - {name: GATHER, releases: automotive-10.0.0_2.2.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 421}
  - {name: GATHER, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 576}
  - {name: GENERATE_PROPOSALS, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 450}
  - {name: GREATER, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 351}
  - {name: GREATER, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:int8 input2:int8 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 507}
  - {name: GREATER_EQUAL, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 352}
  - {name: GREATER_EQUAL, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:int8 input2:int8 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 508}
  - {name: GROUPED_CONV_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 486}
  - {name: GROUPED_CONV_2D, releases: android-10.0.0_2.3.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 639}
  - {name: GROUPED_CONV_2D, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 486}
  - {name: GROUPED_CONV_2D, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 669}
  - {name: GROUPED_CONV_2D, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:int8 weights:int8 bias:int32 output:int8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 696}
  - {name: HARD_SWISH, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 753}
  - {name: HASHTABLE_LOOKUP, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: HEATMAP_MAX_KEYPOINT, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 487}
  - {name: HEATMAP_MAX_KEYPOINT, releases: android-10.0.0_2.3.0, signatures: ['input:float16', 'input:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 626}
  - {name: HEATMAP_MAX_KEYPOINT, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 487}
  - {name: HEATMAP_MAX_KEYPOINT, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float16', 'input:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 656}
  - {name: IF, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 765}
  - {name: INSTANCE_NORMALIZATION, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 390}
  - {name: INSTANCE_NORMALIZATION, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 489}
  - {name: INSTANCE_NORMALIZATION, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 390}
  - {name: INSTANCE_NORMALIZATION, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 519}
  - {name: L2_NORMALIZATION, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: L2_NORMALIZATION, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: L2_POOL_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: L2_POOL_2D, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 217}
  - {name: LESS, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 348}
  - {name: LESS, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:int8 input2:int8 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 504}
  - {name: LESS_EQUAL, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 349}
  - {name: LESS_EQUAL, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:int8 input2:int8 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 505}
  - {name: LOCAL_RESPONSE_NORMALIZATION, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: LOG, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 277}
  - {name: LOG, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 376}
  - {name: LOG, releases: automotive-10.0.0_2.4.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 277}
  - {name: LOG, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 406}
  - {name: LOGICAL_AND, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:bool input2:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 360}
  - {name: LOGICAL_NOT, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 366}
  - {name: LOGICAL_OR, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:bool input2:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 372}
  - {name: LOGISTIC, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: LOGISTIC, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: LOG_SOFTMAX, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 403}
  - {name: LOG_SOFTMAX, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 501}
  - {name: LOG_SOFTMAX, releases: automotive-10.0.0_2.4.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 403}
  - {name: LOG_SOFTMAX, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 531}
  - {name: LSH_PROJECTION, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, dtypes: [float32, uint8, int32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 179}
  - {name: LSH_PROJECTION, releases: android-10.0.0_2.3.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 234}
  - {name: LSH_PROJECTION, releases: automotive-10.0.0_2.4.0, dtypes: [float32, uint8, int32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 179}
  - {name: LSH_PROJECTION, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 274}
  - {name: LSTM, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 189}
  - {name: MAXIMUM, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 499}
  - {name: MAXIMUM, releases: android-10.0.0_2.3.0, signatures: ['input:float16 input2:float16 output:float16', 'input:float32 input2:float32 output:float32', 'input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 360}
  - {name: MAXIMUM, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 499}
  - {name: MAXIMUM, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:float16', 'input:float32 input2:float32 output:float32', 'input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 390}
  - {name: MAXIMUM, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:float16', 'input:float32 input2:float32 output:float32', 'input:int8 input2:int8 output:int8', 'input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 417}
  - {name: MAX_POOL_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: MAX_POOL_2D, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 211}
  - {name: MAX_POOL_2D, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 229}
  - {name: MEAN, releases: android-10.0.0_2.0.0..android-10.0.0_2.5.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: MEAN, releases: android-10.0.0_2.6.0..android-11.0.0_1.2.1, status: unsupported, note: 'Its validator looks for the type table MeanInput, which does not exist.', path: nn_runtime/android_hal/VsiDriver.cpp, line: 729}
  - {name: MEAN, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 738}
  - {name: MINIMUM, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:float16', 'input:float32 input2:float32 output:float32', 'input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 262}
  - {name: MINIMUM, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:float16', 'input:float32 input2:float32 output:float32', 'input:int8 input2:int8 output:int8', 'input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 418}
  - {name: MUL, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 140}
  - {name: MUL, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 178}
  - {name: NEG, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 334}
  - {name: NOT_EQUAL, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 353}
  - {name: NOT_EQUAL, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:bool', 'input:float32 input2:float32 output:bool', 'input:int32 input2:int32 output:bool', 'input:int8 input2:int8 output:bool', 'input:uint8 input2:uint8 output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 509}
  - {name: PAD, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 222}
  - {name: PAD, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 350}
  - {name: PAD_V2, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 488}
  - {name: POW, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 input2:float16 output:float16', 'input:float32 input2:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 384}
  - {name: PRELU, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 alpha:float16 output:float16', 'input:float32 alpha:float32 output:float32', 'input:uint8 alpha:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 341}
  - {name: PRELU, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 alpha:float16 output:float16', 'input:float32 alpha:float32 output:float32', 'input:int8 alpha:int8 output:int8', 'input:uint8 alpha:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 497}
  - {name: QUANTIZE, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 489}
  - {name: QUANTIZE, releases: android-10.0.0_2.3.0, signatures: ['input:float16 output:uint8', 'input:float32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 608}
  - {name: QUANTIZE, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 489}
  - {name: QUANTIZE, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:uint8', 'input:float32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 638}
  - {name: QUANTIZE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:int8', 'input:float16 output:uint8', 'input:float32 output:int8', 'input:float32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 665}
  - {name: QUANTIZED_16BIT_LSTM, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 490}
  - {name: RANDOM_MULTINOMIAL, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 491}
  - {name: RANDOM_MULTINOMIAL, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 620}
  - {name: RANDOM_MULTINOMIAL, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 491}
  - {name: RANDOM_MULTINOMIAL, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:int32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 650}
  - {name: RANK, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 768}
  - {name: REDUCE_ALL, releases: android-10.0.0_2.0.0, signatures: ['input:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 409}
  - {name: REDUCE_ALL, releases: android-10.0.0_2.1.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 414}
  - {name: REDUCE_ALL, releases: automotive-10.0.0_2.2.0..android-14.0.0_1.0.0, signatures: ['input:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 409}
  - {name: REDUCE_ANY, releases: android-10.0.0_2.0.0, signatures: ['input:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 415}
  - {name: REDUCE_ANY, releases: android-10.0.0_2.1.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 415}
  - {name: REDUCE_ANY, releases: automotive-10.0.0_2.2.0..android-14.0.0_1.0.0, signatures: ['input:bool output:bool'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 415}
  - {name: REDUCE_MAX, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 306}
  - {name: REDUCE_MAX, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 462}
  - {name: REDUCE_MIN, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 313}
  - {name: REDUCE_MIN, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 469}
  - {name: REDUCE_PROD, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 320}
  - {name: REDUCE_SUM, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 327}
  - {name: REDUCE_SUM, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 426}
  - {name: REDUCE_SUM, releases: automotive-10.0.0_2.4.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 327}
  - {name: REDUCE_SUM, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 456}
  - {name: RELU, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: RELU, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: RELU1, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: RELU1, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: RELU6, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: RELU6, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 774}
  - {name: RESHAPE, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: RESHAPE, releases: android-10.0.0_2.3.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 651}
  - {name: RESHAPE, releases: automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: RESHAPE, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 681}
  - {name: RESHAPE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 708}
  - {name: RESIZE_BILINEAR, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 298}
  - {name: RESIZE_BILINEAR, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 454}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 299}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: android-11.0.0_2.0.0..automotive-12.0.0_2.1.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 455}
  - {name: RESIZE_NEAREST_NEIGHBOR, releases: android-12.1.0_1.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 768}
  - {name: RNN, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 158}
  - {name: ROI_ALIGN, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 492}
  - {name: ROI_ALIGN, releases: android-10.0.0_2.3.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 589}
  - {name: ROI_ALIGN, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 492}
  - {name: ROI_ALIGN, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 619}
  - {name: ROI_POOLING, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 493}
  - {name: RSQRT, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 269}
  - {name: RSQRT, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 368}
  - {name: RSQRT, releases: automotive-10.0.0_2.4.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 269}
  - {name: RSQRT, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 398}
  - {name: SELECT, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 494}
  - {name: SELECT, releases: android-10.0.0_2.3.0, signatures: ['condition:bool input:float16 input2:float16 output:float16', 'condition:bool input:float32 input2:float32 output:float32', 'condition:bool input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 614}
  - {name: SELECT, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 494}
  - {name: SELECT, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['condition:bool input:float16 input2:float16 output:float16', 'condition:bool input:float32 input2:float32 output:float32', 'condition:bool input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 644}
  - {name: SELECT, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['condition:bool input:float16 input2:float16 output:float16', 'condition:bool input:float32 input2:float32 output:float32', 'condition:bool input:int8 input2:int8 output:int8', 'condition:bool input:uint8 input2:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 671}
  - {name: SIN, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 291}
  - {name: SLICE, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 495}
  - {name: SLICE, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 693}
  - {name: SLICE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int32 output:int32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 720}
  - {name: SOFTMAX, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 171}
  - {name: SOFTMAX, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 284}
  - {name: SPACE_TO_BATCH_ND, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: SPACE_TO_BATCH_ND, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 235}
  - {name: SPACE_TO_BATCH_ND, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 253}
  - {name: SPACE_TO_DEPTH, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: SPACE_TO_DEPTH, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 229}
  - {name: SPACE_TO_DEPTH, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 247}
  - {name: SPLIT, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, signatures: ['input:float16', 'input:float32', 'input:int32', 'input:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 397}
  - {name: SPLIT, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16', 'input:float32', 'input:int32', 'input:int8', 'input:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 552}
  - {name: SQRT, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 270}
  - {name: SQRT, releases: android-10.0.0_2.3.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 369}
  - {name: SQRT, releases: automotive-10.0.0_2.4.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 270}
  - {name: SQRT, releases: android-10.0.0_2.5.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 399}
  - {name: SQUEEZE, releases: android-10.0.0_2.0.0..android-10.0.0_2.5.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: SQUEEZE, releases: android-10.0.0_2.6.0..android-11.0.0_1.2.1, status: unsupported, note: 'Its validator refuses any node with a second operand, and NNAPI always passes one.', path: nn_runtime/android_hal/VsiDriver.cpp, line: 723}
  - {name: SQUEEZE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 output:float16', 'input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 732}
  - {name: STRIDED_SLICE, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.4.0, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: STRIDED_SLICE, releases: android-10.0.0_2.5.0, status: unsupported, note: It is on the driver's built-in block list., path: nn_runtime/android_hal/CustomizeOpSupportList.h, line: 71}
  - {name: STRIDED_SLICE, releases: android-10.0.0_2.6.0..android-11.0.0_1.2.1, signatures: ['input:float32 output:float32', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 717}
  - {name: STRIDED_SLICE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float32 output:float32', 'input:int8 output:int8', 'input:uint8 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 726}
  - {name: SUB, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 139}
  - {name: SUB, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 177}
  - {name: SVDF, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 502}
  - {name: TANH, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32], path: nn_runtime/android_hal/VsiDriver.cpp, line: 184}
  - {name: TILE, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 496}
  - {name: TOPK_V2, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 497}
  - {name: TRANSPOSE, releases: android-10.0.0_2.0.0..android-11.0.0_1.2.1, dtypes: [float32, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 194}
  - {name: TRANSPOSE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, dtypes: [float32, int8, uint8], path: nn_runtime/android_hal/VsiDriver.cpp, line: 316}
  - {name: TRANSPOSE_CONV_2D, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 498}
  - {name: TRANSPOSE_CONV_2D, releases: android-10.0.0_2.3.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 645}
  - {name: TRANSPOSE_CONV_2D, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 498}
  - {name: TRANSPOSE_CONV_2D, releases: android-10.0.0_2.5.0..android-11.0.0_1.2.1, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 675}
  - {name: TRANSPOSE_CONV_2D, releases: android-11.0.0_2.0.0..automotive-12.0.0_1.1.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:int8 weights:int8 bias:int32 output:int8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 702}
  - {name: TRANSPOSE_CONV_2D, releases: android-12.0.0_2.0.0..android-14.0.0_1.0.0, signatures: ['input:float16 weights:float16 bias:float16 output:float16', 'input:float32 weights:float32 bias:float32 output:float32', 'input:int8 weights:int8 bias:int32 output:int8', 'input:int8 weights:int8/per-channel bias:int32 output:int8', 'input:uint8 weights:int8/per-channel bias:int32 output:uint8', 'input:uint8 weights:uint8 bias:int32 output:uint8'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 702}
  - {name: UNIDIRECTIONAL_SEQUENCE_LSTM, releases: android-10.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 434}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: android-10.0.0_2.0.0..automotive-10.0.0_2.2.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 466}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: android-10.0.0_2.3.0, signatures: ['input:float16 bias:float16 output:float16'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 573}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: automotive-10.0.0_2.4.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 466}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: android-10.0.0_2.5.0..automotive-12.1.0_1.1.0, signatures: ['input:float16 bias:float16 output:float16'], path: nn_runtime/android_hal/VsiDriver.cpp, line: 603}
  - {name: UNIDIRECTIONAL_SEQUENCE_RNN, releases: android-13.0.0_1.0.0..android-14.0.0_1.0.0, status: unsupported, note: No input type is in both of its type tables., path: nn_runtime/android_hal/VsiDriver.cpp, line: 629}
  - {name: WHILE, releases: android-11.0.0_2.0.0..android-14.0.0_1.0.0, status: unsupported, path: nn_runtime/android_hal/VsiDriver.cpp, line: 766}
