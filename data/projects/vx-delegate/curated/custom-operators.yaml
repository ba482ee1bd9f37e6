format: 1
operators:
- id: VSI_NPU_BINARY
  category: other
  description: A network compiled ahead of time for the VeriSilicon NPU, stored in a TFLite custom operator.
vocabularies:
- id: tflite
  names:
    vsi-npu: VSI_NPU_BINARY
    WRNN_BIDI_SEQGRU: {ignored: A custom operator whose mapper in the VX delegate refuses every node.}
