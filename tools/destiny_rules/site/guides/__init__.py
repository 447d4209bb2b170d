"""The guides that are generated and not written."""
