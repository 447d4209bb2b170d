"""The scenario language, and running its scenarios against an engine."""
