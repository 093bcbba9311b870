"""Traces chosen steps with the framework's own profiler."""
