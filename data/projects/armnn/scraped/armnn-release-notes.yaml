# Written by `coverage scrape armnn-release-notes`. Put corrections under curated/.
format: 1
releases:
- {id: '24.11', abi: 34.0.0, build: {onnx: 1.6.0, tensorflow: 2.15.0}}
listings:
- source: armnn-release-notes
  backends:
  - armnn-cpuacc
  claims:
  - {name: LOG_SOFTMAX, releases: '24.11', dtypes: [int8, uint8], change: added-types, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
- source: armnn-release-notes
  backends:
  - armnn-cpuref
  claims:
  - {name: CONSTANT, releases: '24.11', dtypes: [int64], change: added-types, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: TILE, releases: '24.11', dtypes: [int64], change: added-types, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
- source: armnn-release-notes
  backends:
  - armnn-gpuacc
  claims:
  - {name: LOG_SOFTMAX, releases: '24.11', dtypes: [int8, uint8], change: added-types, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
- source: armnn-release-notes
  backends:
  - armnn-tosaref
  claims:
  - {name: CONV_3D, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: DEPTH_TO_SPACE, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: DEQUANTIZE, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: GATHER, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: HARD_SWISH, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: LOGISTIC, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: PACK, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: SQUARED_DIFFERENCE, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: STRIDED_SLICE, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
  - {name: TANH, releases: '24.11', change: added, url: 'https://github.com/ARM-software/armnn/releases/tag/v24.11'}
notes:
- {release: '24.11', backends: [armnn-cpuref], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: feature, operators: [CONSTANT, TILE], text: CONSTANT and TILE can now take int64.}
- {release: '24.11', backends: [armnn-cpuacc, armnn-gpuacc], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: feature, operators: [LOG_SOFTMAX], text: LOG_SOFTMAX can now take int8 and uint8.}
- {release: '24.11', backends: [armnn-cpuacc, armnn-gpuacc], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [REDUCE_PROD], text: REDUCE_PROD with int8 no longer fails TFLite's tests for delegates.}
- {release: '24.11', backends: [armnn-tosaref], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [MEAN], text: A fault in MEAN is fixed; the release notes do not say what it was.}
- {release: '24.11', evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [CONV_2D], text: CONV_2D no longer fails TFLite's tests for delegates.}
- {release: '24.11', backends: [armnn-cpuacc, armnn-gpuacc], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [UNPACK], text: UNPACK no longer fails TFLite's tests for delegates.}
- {release: '24.11', backends: [armnn-delegate], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [DEPTHWISE_CONV_2D], text: DEPTHWISE_CONV_2D no longer has a misnamed layer.}
- {release: '24.11', backends: [armnn-cpuacc, armnn-gpuacc], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [GATHER_ND], text: GATHER_ND no longer fails TFLite's tests for delegates.}
- {release: '24.11', backends: [armnn-cpuacc, armnn-gpuacc], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [FLOOR_DIV], text: FLOOR_DIV no longer fails TFLite's tests for delegates.}
- {release: '24.11', backends: [armnn-cpuacc, armnn-gpuacc], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [STRIDED_SLICE], text: STRIDED_SLICE no longer fails TFLite's tests for delegates.}
- {release: '24.11', evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: fix, operators: [PAD], text: PAD is no longer wrongly refused.}
- {release: '24.11', backends: [armnn-gpufsa], evidence: ['https://github.com/ARM-software/armnn/releases/tag/v24.11'], kind: removal, text: Arm NN no longer ships this backend.}
