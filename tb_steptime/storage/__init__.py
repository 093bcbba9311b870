"""Steps to event files and back. The format is described in docs/log-format.md."""
