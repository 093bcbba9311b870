"""A profiler trace to steps. Readers turn a file into ``Events``; analysers turn those into a ``Trace``."""
