# Curated: how code and converter errors write the catalogue's names.
format: 1
vocabularies:
- {id: tflite, spellings: ["kTfLiteBuiltin*", "BuiltinOperator_*", "tfl.*"]}
- {id: nnapi, spellings: ["OperationType::*"]}
