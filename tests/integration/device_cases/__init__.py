"""Tests on an accelerator: a CUDA GPU, or ``simgpu``. ``tests/integration/test_device.py`` runs them."""
