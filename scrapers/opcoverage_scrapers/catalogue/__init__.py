"""Generates data/operators/ from the TFLite, NNAPI and ONNX schemas and the curated tables here."""
