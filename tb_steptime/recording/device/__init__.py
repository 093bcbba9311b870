"""Accelerators: finding the one in use, waiting for it, and learning when it reached each mark."""
