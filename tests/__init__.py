"""Run with `python -m tests`, or with pytest in an environment that has the `test` extra."""
