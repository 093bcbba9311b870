"""Benchmarks against peers, measured in the same run. See docs/benchmarks.md."""
