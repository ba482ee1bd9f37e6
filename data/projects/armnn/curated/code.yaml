format: 1
sources:
- id: armnn-layer-support
  title: The compute backends' support checks and workload factories
  method: code
  exhaustive: true
  vocabulary: armnn
  repository: https://github.com/ARM-software/armnn
  credit: Arm Ltd
  licence: MIT
- id: armnn-delegate-code
  title: The TFLite delegate's operator dispatch
  method: code
  exhaustive: true
  vocabulary: armnn-tflite
  repository: https://github.com/ARM-software/armnn
  credit: Arm Ltd
  licence: MIT
- id: armnn-tflite-parser-code
  title: The TFLite parser's table of operators
  method: code
  exhaustive: true
  vocabulary: armnn-tflite
  repository: https://github.com/ARM-software/armnn
  credit: Arm Ltd
  licence: MIT
- id: armnn-onnx-parser-code
  title: The ONNX parser's table of operators
  method: code
  exhaustive: true
  vocabulary: onnx
  repository: https://github.com/ARM-software/armnn
  credit: Arm Ltd
  licence: MIT
- id: armnn-support-library-code
  title: The support library's converter
  method: code
  exhaustive: true
  vocabulary: nnapi
  repository: https://github.com/ARM-software/armnn
  credit: Arm Ltd
  licence: MIT
- id: armnn-nnapi-code
  title: The Android driver's HAL policies
  method: code
  exhaustive: true
  vocabulary: nnapi
  repository: https://github.com/ARM-software/android-nn-driver
  credit: Arm Ltd
  licence: MIT
