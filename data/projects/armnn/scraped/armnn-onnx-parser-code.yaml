# Written by `coverage scrape armnn-onnx-parser-code`. Put corrections under curated/.
format: 1
commits:
  armnn-onnx-parser-code:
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
- source: armnn-onnx-parser-code
  backends:
  - armnn-onnx-parser
  seen:
  - {releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp}
  claims:
  - {name: Add, releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 324}
  - {name: AveragePool, releases: 18.08..24.02, operators: [AVERAGE_POOL_2D], path: src/armnnOnnxParser/OnnxParser.cpp, line: 318}
  - {name: BatchNormalization, releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 316}
  - {name: Clip, releases: 20.05..24.02, operators: [CLIP, RELU6, RELU_0_TO_1, RELU_N1_TO_1], path: src/armnnOnnxParser/OnnxParser.cpp, line: 368}
  - {name: Concat, releases: 21.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 462}
  - {name: Constant, releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 319}
  - {name: Conv, releases: 18.08..24.02, operators: [CONV_2D, DEPTHWISE_CONV_2D], path: src/armnnOnnxParser/OnnxParser.cpp, line: 323}
  - {name: Flatten, releases: 20.05..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 378}
  - {name: Gather, releases: 21.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 460}
  - {name: Gemm, releases: 21.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 463}
  - {name: GlobalAveragePool, releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 317}
  - {name: LeakyRelu, releases: 19.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 350}
  - {name: MatMul, releases: 18.08..24.02, operators: [BATCH_MATMUL], path: src/armnnOnnxParser/OnnxParser.cpp, line: 589}
  - {name: MaxPool, releases: 18.08..24.02, operators: [MAX_POOL_2D], path: src/armnnOnnxParser/OnnxParser.cpp, line: 320}
  - {name: Relu, releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 322}
  - {name: Reshape, releases: 18.08..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 321}
  - {name: Shape, releases: 21.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 459}
  - {name: Sigmoid, releases: 19.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 347}
  - {name: Tanh, releases: 19.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 348}
  - {name: Unsqueeze, releases: 21.11..24.02, path: src/armnnOnnxParser/OnnxParser.cpp, line: 461}
