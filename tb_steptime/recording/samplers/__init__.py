"""Measurements that background threads take beside the steps: stacks during stalls, and memory."""
