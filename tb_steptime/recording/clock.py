"""The one clock that all recording reads. Call it as ``clock.now()``, so that tests can replace it."""

import time

now = time.perf_counter
