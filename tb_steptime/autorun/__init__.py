"""``steptime run``: records a script that knows nothing of us."""
