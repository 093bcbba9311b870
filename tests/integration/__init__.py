"""Tests with real frameworks, profilers, processes and stores."""
