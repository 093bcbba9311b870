"""Clocks to steps. The training thread reads a clock and stores numbers; a background thread does the rest."""
