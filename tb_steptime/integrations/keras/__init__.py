"""Keras 3 on TensorFlow, JAX and PyTorch, and Keras 2."""
