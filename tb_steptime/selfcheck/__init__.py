"""``steptime check``: plants work of a known length on this machine's device, and compares what is recorded."""
