"""Turns marks into steps, on a background thread."""
