format: 1
operators:
- {id: ADD_MUL_ADD, category: arithmetic, description: "A fused addition, multiplication and addition."}
- {id: CROP_AND_RESIZE, category: image, description: Cuts boxes out of images and resizes them to one size.}
- {id: DEPTH_CONVERT, category: conversion, description: "Converts to a type of another width, with a bit shift."}
- {id: FFT_2D, category: signal, description: The 2-D Fourier transform of complex values.}
- {id: L2_POOL_3D, category: pooling, description: The root mean square of each 3-D window.}
- {id: NORMALIZE_PLANAR_YUV, category: image, description: Normalises each plane by a given mean and deviation.}
- {id: PRIOR_BOX, category: detection, description: Makes the anchor boxes of an SSD detector.}
- {id: REORG, category: shape, description: "YOLOv2's rearrangement of spatial blocks into channels."}
- {id: ROW_NORMALIZATION, category: normalization, description: Gives each row of a matrix mean 0 and variance 1.}
vocabularies:
# `operators` holds what a row of the operator list covers; code.yaml settles members of `family`.
- id: acl
  title: Compute Library function
  names:
    NEAbsLayer: ABS
    CLAbsLayer: ABS
    NEActivationLayer: {operators: [RELU, RELU6, RELU_N1_TO_1, ELU, HARD_SWISH, LOGISTIC, TANH], family: [CLIP, GELU, IDENTITY, LEAKY_RELU, RELU_0_TO_1, SOFTPLUS, SQRT, SQUARE, SWISH]}
    CLActivationLayer: {operators: [RELU, RELU6, RELU_N1_TO_1, ELU, HARD_SWISH, LOGISTIC, TANH], family: [CLIP, GELU, IDENTITY, LEAKY_RELU, RELU_0_TO_1, SOFTPLUS, SQRT, SQUARE, SWISH]}
    NEAddMulAdd: ADD_MUL_ADD
    NEArgMinMaxLayer: {operators: [ARG_MAX, ARG_MIN]}
    CLArgMinMaxLayer: {operators: [ARG_MAX, ARG_MIN]}
    NEArithmeticAddition: {operators: [ADD], inputs: [input, input2]}
    CLArithmeticAddition: {operators: [ADD], inputs: [input, input2]}
    CLArithmeticDivision: {operators: [DIV], inputs: [input, input2]}
    NEArithmeticSubtraction: {operators: [SUB], inputs: [input, input2]}
    CLArithmeticSubtraction: {operators: [SUB], inputs: [input, input2]}
    NEBatchNormalizationLayer: BATCH_NORMALIZATION
    CLBatchNormalizationLayer: BATCH_NORMALIZATION
    NEBatchToSpaceLayer: BATCH_TO_SPACE_ND
    CLBatchToSpaceLayer: BATCH_TO_SPACE_ND
    NEBitwiseAnd: BITWISE_AND
    CLBitwiseAnd: BITWISE_AND
    NEBitwiseNot: BITWISE_NOT
    CLBitwiseNot: BITWISE_NOT
    NEBitwiseOr: BITWISE_OR
    CLBitwiseOr: BITWISE_OR
    NEBitwiseXor: BITWISE_XOR
    CLBitwiseXor: BITWISE_XOR
    NEBoundingBoxTransform: AXIS_ALIGNED_BBOX_TRANSFORM
    CLBoundingBoxTransform: AXIS_ALIGNED_BBOX_TRANSFORM
    NECast: CAST
    CLCast: CAST
    NEChannelShuffleLayer: CHANNEL_SHUFFLE
    CLChannelShuffleLayer: CHANNEL_SHUFFLE
    CLComparison: {operators: [EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL], inputs: [input, input2]}
    NEConcatenateLayer: CONCATENATION
    CLConcatenateLayer: CONCATENATION
    NEConv3D: {operators: [CONV_3D], inputs: [input, weights, bias]}
    CLConv3D: {operators: [CONV_3D], inputs: [input, weights, bias]}
    NEConvertFullyConnectedWeights: {ignored: Reorders weights for another layout.}
    CLConvertFullyConnectedWeights: {ignored: Reorders weights for another layout.}
    NEConvolutionLayer: {operators: [CONV_2D], family: [GROUPED_CONV_2D], inputs: [input, weights, bias]}
    CLConvolutionLayer: {operators: [CONV_2D], family: [GROUPED_CONV_2D], inputs: [input, weights, bias]}
    NECopy: {ignored: Copies a tensor's memory.}
    CLCopy: {ignored: Copies a tensor's memory.}
    CLCrop: {ignored: A step of CLCropResize.}
    NECropResize: CROP_AND_RESIZE
    CLCropResize: CROP_AND_RESIZE
    NEDeconvolutionLayer: {operators: [TRANSPOSE_CONV], inputs: [input, weights, bias]}
    CLDeconvolutionLayer: {operators: [TRANSPOSE_CONV], inputs: [input, weights, bias]}
    CLDeconvolutionLayerUpsample: {ignored: A step of CLDirectDeconvolutionLayer.}
    NEDepthConvertLayer: DEPTH_CONVERT
    CLDepthConvertLayer: DEPTH_CONVERT
    NEDepthToSpaceLayer: DEPTH_TO_SPACE
    CLDepthToSpaceLayer: DEPTH_TO_SPACE
    NEDepthwiseConvolutionLayer: {operators: [DEPTHWISE_CONV_2D], inputs: [input, weights, bias]}
    CLDepthwiseConvolutionLayer: {operators: [DEPTHWISE_CONV_2D], inputs: [input, weights, bias]}
    NEDequantizationLayer: DEQUANTIZE
    CLDequantizationLayer: DEQUANTIZE
    NEDetectionPostProcessLayer: DETECTION_POSTPROCESSING
    NEDirectConvolutionLayer: {operators: [CONV_2D], inputs: [input, weights, bias]}
    CLDirectConvolutionLayer: {operators: [CONV_2D], inputs: [input, weights, bias]}
    CLDirectDeconvolutionLayer: {operators: [TRANSPOSE_CONV], inputs: [input, weights, bias]}
    NEElementwiseComparison: {operators: [EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL], inputs: [input, input2]}
    NEElementwiseDivision: {operators: [DIV], inputs: [input, input2]}
    NEElementwiseMax: {operators: [MAXIMUM], inputs: [input, input2]}
    CLElementwiseMax: {operators: [MAXIMUM], inputs: [input, input2]}
    NEElementwiseMin: {operators: [MINIMUM], inputs: [input, input2]}
    CLElementwiseMin: {operators: [MINIMUM], inputs: [input, input2]}
    NEElementwisePower: {operators: [POW], inputs: [input, input2]}
    CLElementwisePower: {operators: [POW], inputs: [input, input2]}
    NEElementwiseSquaredDiff: {operators: [SQUARED_DIFFERENCE], inputs: [input, input2]}
    CLElementwiseSquaredDiff: {operators: [SQUARED_DIFFERENCE], inputs: [input, input2]}
    NEElementwiseUnaryLayer: {operators: [ABS, EXP, LOG, NEG, RSQRT, SIN], family: [ROUND]}
    NEEqual: EQUAL
    CLEqual: EQUAL
    NEExpLayer: EXP
    CLExpLayer: EXP
    NEFFT1D: DFT
    CLFFT1D: DFT
    NEFFT2D: FFT_2D
    CLFFT2D: FFT_2D
    NEFFTConvolutionLayer: CONV_2D
    CLFFTConvolutionLayer: CONV_2D
    NEFill: FILL
    CLFill: FILL
    NEFillBorder: {ignored: Fills the padding of a tensor's memory.}
    CLFillBorder: {ignored: Fills the padding of a tensor's memory.}
    NEFlattenLayer: FLATTEN
    CLFlattenLayer: FLATTEN
    NEFloor: FLOOR
    CLFloor: FLOOR
    NEFullyConnectedLayer: {operators: [FULLY_CONNECTED], inputs: [input, weights, bias]}
    CLFullyConnectedLayer: {operators: [FULLY_CONNECTED], inputs: [input, weights, bias]}
    NEFuseBatchNormalization: {ignored: Folds a batch normalisation into the weights of a convolution.}
    CLFuseBatchNormalization: {ignored: Folds a batch normalisation into the weights of a convolution.}
    NEGEMM: {operators: [GEMM], inputs: [input, input2]}
    CLGEMM: {operators: [GEMM], inputs: [input, input2]}
    NEGEMMConv2d: {operators: [CONV_2D], inputs: [input, weights, bias]}
    NEGEMMConvolutionLayer: {operators: [CONV_2D], inputs: [input, weights, bias]}
    CLGEMMConvolutionLayer: {operators: [CONV_2D], inputs: [input, weights, bias]}
    CLGEMMDeconvolutionLayer: {operators: [TRANSPOSE_CONV], inputs: [input, weights, bias]}
    NEGEMMLowpMatrixMultiplyCore: {operators: [MATMUL_INTEGER], inputs: [input, input2]}
    CLGEMMLowpMatrixMultiplyCore: {operators: [MATMUL_INTEGER], inputs: [input, input2]}
    NEGEMMLowpOutputStage: {ignored: Requantises the accumulators of a matrix product.}
    CLGEMMLowpOutputStage: {ignored: Requantises the accumulators of a matrix product.}
    NEGather: GATHER
    CLGather: GATHER
    NEGenerateProposalsLayer: GENERATE_PROPOSALS
    CLGenerateProposalsLayer: GENERATE_PROPOSALS
    NEGreater: GREATER
    CLGreater: GREATER
    NEGreaterEqual: GREATER_EQUAL
    CLGreaterEqual: GREATER_EQUAL
    CLIndirectConvolutionLayer: CONV_2D
    NEInstanceNormalizationLayer: INSTANCE_NORMALIZATION
    CLInstanceNormalizationLayer: INSTANCE_NORMALIZATION
    NEL2NormalizeLayer: L2_NORMALIZATION
    CLL2NormalizeLayer: L2_NORMALIZATION
    NELSTMLayer: LSTM
    CLLSTMLayer: LSTM
    NELSTMLayerQuantized: QUANTIZED_16BIT_LSTM
    CLLSTMLayerQuantized: QUANTIZED_16BIT_LSTM
    NELess: LESS
    CLLess: LESS
    NELessEqual: LESS_EQUAL
    CLLessEqual: LESS_EQUAL
    NELogLayer: LOG
    CLLogLayer: LOG
    NELogSoftmaxLayer: LOG_SOFTMAX
    CLLogSoftmaxLayer: LOG_SOFTMAX
    NELogicalAnd: {operators: [LOGICAL_AND], inputs: [input, input2]}
    CLLogicalAnd: {operators: [LOGICAL_AND], inputs: [input, input2]}
    NELogicalNot: LOGICAL_NOT
    CLLogicalNot: LOGICAL_NOT
    NELogicalOr: {operators: [LOGICAL_OR], inputs: [input, input2]}
    CLLogicalOr: {operators: [LOGICAL_OR], inputs: [input, input2]}
    NEMatMul: {operators: [BATCH_MATMUL], inputs: [input, input2]}
    CLMatMul: {operators: [BATCH_MATMUL], inputs: [input, input2]}
    NEMaxUnpoolingLayer: MAX_UNPOOL
    CLMaxUnpoolingLayer: MAX_UNPOOL
    NEMeanStdDevNormalizationLayer: ROW_NORMALIZATION
    CLMeanStdDevNormalizationLayer: ROW_NORMALIZATION
    NENegLayer: NEG
    CLNegLayer: NEG
    NENormalizationLayer: LOCAL_RESPONSE_NORMALIZATION
    CLNormalizationLayer: LOCAL_RESPONSE_NORMALIZATION
    CLNormalizePlanarYUVLayer: NORMALIZE_PLANAR_YUV
    NENotEqual: NOT_EQUAL
    CLNotEqual: NOT_EQUAL
    NEPReluLayer: PRELU
    CLPReluLayer: PRELU
    NEPadLayer: {operators: [PAD, PADV2], family: [MIRROR_PAD]}
    CLPadLayer: {operators: [PAD, PADV2], family: [MIRROR_PAD]}
    NEPermute: TRANSPOSE
    CLPermute: TRANSPOSE
    NEPixelWiseMultiplication: {operators: [MUL], inputs: [input, input2]}
    CLPixelWiseMultiplication: {operators: [MUL], inputs: [input, input2]}
    NEPooling3dLayer: {operators: [MAX_POOL_3D, AVERAGE_POOL_3D, L2_POOL_3D]}
    CLPooling3dLayer: {operators: [MAX_POOL_3D, AVERAGE_POOL_3D, L2_POOL_3D]}
    NEPoolingLayer: {operators: [MAX_POOL_2D, AVERAGE_POOL_2D, L2_POOL_2D], family: [GLOBAL_AVERAGE_POOL, GLOBAL_MAX_POOL]}
    CLPoolingLayer: {operators: [MAX_POOL_2D, AVERAGE_POOL_2D, L2_POOL_2D], family: [GLOBAL_AVERAGE_POOL, GLOBAL_MAX_POOL]}
    NEPriorBoxLayer: PRIOR_BOX
    CLPriorBoxLayer: PRIOR_BOX
    NEQLSTMLayer: QUANTIZED_LSTM
    CLQLSTMLayer: QUANTIZED_LSTM
    NEQuantizationLayer: QUANTIZE
    CLQuantizationLayer: QUANTIZE
    NERNNLayer: RNN
    CLRNNLayer: RNN
    NEROIAlignLayer: ROI_ALIGN
    CLROIAlignLayer: ROI_ALIGN
    NEROIPoolingLayer: ROI_POOLING
    CLROIPoolingLayer: ROI_POOLING
    NERange: RANGE
    CLRange: RANGE
    NEReduceMean: MEAN
    CLReduceMean: MEAN
    NEReductionOperation: {operators: [SUM, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD], family: [REDUCE_ALL, REDUCE_ANY, REDUCE_SUM_SQUARE]}
    CLReductionOperation: {operators: [SUM, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD], family: [REDUCE_ALL, REDUCE_ANY, REDUCE_SUM_SQUARE]}
    NEReorderLayer: {ignored: Puts weights into a blocked memory format.}
    NEReorgLayer: REORG
    CLReorgLayer: REORG
    NEReshapeLayer: {operators: [RESHAPE, SQUEEZE], family: [EXPAND_DIMS]}
    CLReshapeLayer: {operators: [RESHAPE, SQUEEZE], family: [EXPAND_DIMS]}
    NEReverse: REVERSE_V2
    CLReverse: REVERSE_V2
    NERoundLayer: ROUND
    CLRoundLayer: ROUND
    NERsqrtLayer: RSQRT
    CLRsqrtLayer: RSQRT
    NEScale: {operators: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]}
    CLScale: {operators: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]}
    NEScatter: {operators: [SCATTER_ND, ONNX_SCATTER_ND]}
    CLScatter: {operators: [SCATTER_ND, ONNX_SCATTER_ND]}
    NESelect: {operators: [SELECT], inputs: [condition, input, input2]}
    CLSelect: {operators: [SELECT], inputs: [condition, input, input2]}
    NESinLayer: SIN
    CLSinLayer: SIN
    NESlice: SLICE
    CLSlice: SLICE
    NESoftmaxLayer: SOFTMAX
    CLSoftmaxLayer: SOFTMAX
    NESoftmaxLayerGeneric: {operators: [SOFTMAX, LOG_SOFTMAX]}
    CLSoftmaxLayerGeneric: {operators: [SOFTMAX, LOG_SOFTMAX]}
    NESpaceToBatchLayer: SPACE_TO_BATCH_ND
    CLSpaceToBatchLayer: SPACE_TO_BATCH_ND
    NESpaceToDepthLayer: SPACE_TO_DEPTH
    CLSpaceToDepthLayer: SPACE_TO_DEPTH
    NESplit: {operators: [SPLIT], family: [SPLIT_V]}
    CLSplit: {operators: [SPLIT], family: [SPLIT_V]}
    NEStackLayer: PACK
    CLStackLayer: PACK
    NEStridedSlice: STRIDED_SLICE
    CLStridedSlice: STRIDED_SLICE
    NETile: TILE
    CLTile: TILE
    NETranspose: TRANSPOSE
    CLTranspose: TRANSPOSE
    NEUnstack: UNPACK
    CLUnstack: UNPACK
    NEWinogradConvolutionLayer: {operators: [CONV_2D], inputs: [input, weights, bias]}
    CLWinogradConvolutionLayer: {operators: [CONV_2D], inputs: [input, weights, bias]}
    CLWinogradInputTransform: {ignored: A step of CLWinogradConvolutionLayer.}
