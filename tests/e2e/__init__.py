"""Tests of the product as a user runs it: the commands, the demo, the docs and the tab in a browser."""
