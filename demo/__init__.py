"""Trains real models with tb_steptime, then starts TensorBoard. Run it with ``python -m demo``."""
