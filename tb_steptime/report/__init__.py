"""One analysis as terminal text, JSON, CSV and HTML."""
