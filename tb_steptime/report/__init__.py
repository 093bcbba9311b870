"""Runs as text: CSV, and a report for the terminal."""
