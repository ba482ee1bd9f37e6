# Names in the default domain that the ONNX standard has dropped or never had.
format: 1
operators:
- {id: AFFINE, category: arithmetic, description: alpha * x + beta. An experimental operator of early ONNX.}
- {id: CROP, category: image, description: Cuts borders off an image. An experimental operator of early ONNX.}
- {id: DYNAMIC_SLICE, category: indexing, description: A slice whose bounds are operands. An experimental operator of early ONNX.}
- {id: IMAGE_SCALER, category: image, description: Scales an image and adds a bias to each channel. An experimental operator of early ONNX.}
- {id: ONNX_SCALE, category: arithmetic, description: Multiplies by one number. An experimental operator of early ONNX.}
- {id: PARAMETRIC_SOFTPLUS, category: activation, description: alpha * softplus(beta * x). An experimental operator of early ONNX.}
- {id: SCALED_TANH, category: activation, description: alpha * tanh(beta * x). An experimental operator of early ONNX.}
- {id: SIMPLIFIED_LAYER_NORMALIZATION, category: normalization, description: ONNX Runtime's own form of RMS normalisation.}
vocabularies:
- id: onnx
  names:
    Affine: AFFINE
    Crop: CROP
    DynamicSlice: {operators: [DYNAMIC_SLICE], inputs: [input, begin, end, axis]}
    ImageScaler: IMAGE_SCALER
    MemcpyFromHost: {ignored: Moves data between execution providers.}
    MemcpyToHost: {ignored: Moves data between execution providers.}
    ParametricSoftplus: PARAMETRIC_SOFTPLUS
    Scale: ONNX_SCALE
    ScaledTanh: SCALED_TANH
    SimplifiedLayerNormalization: {operators: [SIMPLIFIED_LAYER_NORMALIZATION], inputs: [input, scale]}
