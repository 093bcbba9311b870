"""Tests of one part, with no framework and mostly on a fake clock. Together they take under a minute."""
