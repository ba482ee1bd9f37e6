# Curated: how code, converter errors and people write the catalogue's names.
format: 1
vocabularies:
- {id: tflite, spellings: ["kTfLiteBuiltin*", "BuiltinOperator_*", "tfl.*"]}
- {id: nnapi, spellings: ["OperationType::*"]}
- id: common
  title: Common name
  names:
    AvgPool: AVERAGE_POOL_2D
    AvgPool2d: AVERAGE_POOL_2D
    Deconv: TRANSPOSE_CONV
    Dense: FULLY_CONNECTED
    LayerNorm: LAYER_NORMALIZATION
    SiLU: SWISH
